"""Where the time of a build went, from its log. Steps that ran side by side shared the cores."""

import re
from pathlib import Path

from icu_concepts.building.dbt_process import log_file
from icu_concepts.library import catalogue
from icu_concepts.library.graph import project_graph

_LAYERS = ("the rest", "extension", "study", "reference")
_STEP = re.compile(r" of \d+ (?:OK created .*? model|OK hook:|PASS|WARN \d+) (\S+) .* in ([\d.]+)s\]")
_TESTED = re.compile(r"checks_(\w+)_|(\w+)_belongs_to_\w+")


def step_seconds(database: Path) -> dict[str, float]:
    """Of each model, by its dbt name, and of each test and hook. The slowest are first."""
    names = {model.relation: model.dbt_name for model in catalogue.models()}
    steps = _STEP.findall(log_file(database).read_text(encoding="utf-8"))
    return {names.get(name, name): float(taken) for name, taken in sorted(steps, key=lambda step: -float(step[1]))}


def layer_seconds(steps: dict[str, float]) -> dict[str, float]:
    """For each layer, the time of the models that no layer before it needs, with their tests.

    The generated copies that the references read are counted apart.
    """
    layers = {model.dbt_name: "copies" for model in catalogue.models() if "copy_of" in model.meta}
    for layer in _LAYERS:
        for model in catalogue.public_models():
            if model.dbt_name in steps and layer == next((tag for tag in _LAYERS if tag in _tags(model)), _LAYERS[0]):
                layers = dict.fromkeys([model.dbt_name, *project_graph().ancestors(model.dbt_name)], layer) | layers
    seconds = dict.fromkeys([*_LAYERS, "copies"], 0.0)
    for name, taken in steps.items():
        tested = _TESTED.fullmatch(name)
        seconds[layers.get((tested[1] or tested[2]) if tested else name, _LAYERS[0])] += taken
    return seconds


def _tags(model: catalogue.Model) -> tuple[str, ...]:
    """dbt_project.yml tags the study tables and the references, as their schemas are named."""
    return (*model.tags, model.schema)
