"""Which models a skill describes, and its text under some options."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import jinja2
import jinja2.bccache
import yaml

from icu_concepts.errors import UsageError
from icu_concepts.library import catalogue
from icu_concepts.library.graph import options_behind
from icu_concepts.library.options import DEFAULT_DEFINITIONS, PAPER_DEFINITIONS, Definitions, OptionValue, resolve
from icu_concepts.paths import PROJECT_ROOT
from icu_concepts.skills.templating import SUFFIX, names, reflowed, template_environment


def benchmark_names() -> tuple[str, ...]:
    """The skills of the benchmark's references. A solver is given no other."""
    return tuple(sorted({model.skill for model in catalogue.references() if model.skill}))


def models_of(name: str, root: Path = PROJECT_ROOT) -> tuple[catalogue.Model, ...]:
    """What a skill describes: the references that name it or, without any, the concepts that do. It may be nothing."""
    if name not in names():
        raise UsageError(f"There is no skill '{name}'. The skills are: {', '.join(names())}.")
    naming = [model for model in catalogue.public_models(root) if model.skill == name]
    return tuple([model for model in naming if model.kind == "reference"] or naming)


def reference_of(name: str, root: Path = PROJECT_ROOT) -> catalogue.Model:
    """The MIMIC-IV reference model that one of the benchmark's skills describes."""
    for model in models_of(name, root):
        if (model.kind, model.dataset) == ("reference", "mimic-iv"):
            return model
    raise UsageError(f"The skill '{name}' describes no reference.")


def render(
    name: str,
    definitions: str | None = None,
    overrides: Mapping[str, OptionValue] | None = None,
    root: Path = PROJECT_ROOT,
) -> str:
    """The text of a skill's SKILL.md, under a definitions set and any changes to its options.

    Without a set, it starts from the one that a new build gives its models: the paper's, if they are references.
    """
    described = models_of(name, root)
    references = [model for model in described if model.kind == "reference"]
    own_set = PAPER_DEFINITIONS if references else DEFAULT_DEFINITIONS
    chosen = resolve(own_set if definitions is None else definitions, overrides)
    on_mimic = [model for model in described if model.dataset == "mimic-iv"]
    environment = template_environment(next(iter(on_mimic), None), chosen, root)
    environment.globals["models"] = on_mimic
    skill: Any = environment.get_template(name + SUFFIX).module
    notice = _notice(references, chosen, environment) if references else ""
    front_matter = {
        "name": name,
        "description": " ".join(f"{skill.description} {notice}".split()),
        "metadata": {"tier": skill.tier, "category": skill.category, "definitions": chosen.name},
    }
    header = yaml.safe_dump(front_matter, sort_keys=False, allow_unicode=True, width=float("inf"))
    on_eicu = [
        template_environment(adapted, chosen, root).get_template(f"eicu/{name}{SUFFIX}").render()
        for adapted in described
        if adapted.dataset == "eicu"
    ]
    title, _, rules = str(skill).strip().partition("\n")
    body = reflowed("\n\n".join([title, notice, rules, *on_eicu]))
    return f"---\n{header}---\n\n{body}\n"


def _notice(references: list[catalogue.Model], chosen: Definitions, environment: jinja2.Environment) -> str:
    """The words that keep a reader from taking a reference for the concept, or a variant for the paper's."""
    changed = {option for option, value in resolve(PAPER_DEFINITIONS).values.items() if chosen.values[option] != value}
    is_variant = any(option in options_behind(model.dbt_name) for option in changed for model in references)
    return environment.get_template(f"parts/reference_notice{SUFFIX}").render(is_variant=is_variant)
