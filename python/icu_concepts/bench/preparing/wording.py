"""The texts that a solver reads. None needs data, and their numbers come from the macros that the models read."""

import re
from functools import cache
from pathlib import Path
from typing import Any

import jinja2
import yaml

from icu_concepts import skills
from icu_concepts.bench import conditions
from icu_concepts.bench.preparing import renaming
from icu_concepts.errors import IcuConceptsError, UsageError
from icu_concepts.library.graph import options_behind
from icu_concepts.library.options import PAPER_DEFINITIONS, Definitions, resolve
from icu_concepts.paths import PROJECT_ROOT
from icu_concepts.skills import templating
from icu_concepts.tasks import Task, find_task, tasks

TEXTS = Path(__file__).resolve().parent / "texts"

# The operational specifications word the values of these sets, and every value of these options.
_SPECIFIED_SETS = ("m4bench", "mimic-code")
_SPECIFIED_OPTIONS = (
    "apsiii_ventilation_waiver", "culture_after_hours", "culture_before_hours", "fio2_range", "nee_formula",
    "sepsis_hours_after", "sepsis_hours_before", "true_zeros",
)  # fmt: skip

SPEC_HEADING = "## Operational specification"

MODE_SENTENCES = {
    "raw": "The database has no derived tables: work from the source tables alone.",
    "standard": "Besides the source tables, the database has derived tables that you may use, but not the target.",
}


def instruction(
    task: Task | str,
    condition: str = conditions.NO_SKILL,
    schema: str = conditions.NATIVE,
    chosen: Definitions | None = None,
) -> str:
    """The whole prompt. Of the conditions, only operational-spec changes it."""
    task = find_task(task) if isinstance(task, str) else task
    if schema not in schemas_of(task):
        raise UsageError(f"{task.name} has no {schema} schema. It has: {', '.join(schemas_of(task))}.")
    text = _render("instruction.md.j2", task, chosen, schema=schema, mode_sentence=MODE_SENTENCES[task.mode])
    if schema != conditions.NATIVE:
        text += "\n" + _render(
            "dictionary.md.j2",
            task,
            chosen,
            described=_dictionary(),
            names=renaming.name_map(),
            merged_into=renaming.MERGED_INTO if schema == conditions.RESTRUCTURED else {},
            stacks=renaming.STACKS,
            encounters=renaming.ENCOUNTERS,
        )
    if condition == conditions.OPERATIONAL_SPEC:
        text += f"\n{SPEC_HEADING}\n\n{operational_spec(task, chosen)}"
    return text


def operational_spec(task: Task | str, chosen: Definitions | None = None) -> str:
    """The task's complete rules in prose. A missing or empty text is an error."""
    task = find_task(task) if isinstance(task, str) else task
    if chosen and (unworded := _unworded_options(task, chosen)):
        raise IcuConceptsError(
            f"The operational specification of {task.name} does not describe {', '.join(unworded)}. "
            "Leave out that condition, or build with --no-references-follow-options."
        )
    text = _render(_spec_template(task), task, chosen) if has_operational_spec(task) else ""
    if not text.strip():
        covered = ", ".join(name for name, other in tasks().items() if has_operational_spec(other))
        raise IcuConceptsError(f"{task.name} has no operational specification. These tasks have one: {covered}.")
    return text


def _unworded_options(task: Task, chosen: Definitions) -> list[str]:
    described = [resolve(name).values for name in _SPECIFIED_SETS]
    return [
        f"{name}={value}"
        for name, value in chosen.values.items()
        if name not in _SPECIFIED_OPTIONS
        and all(value != values[name] for values in described)
        and name in options_behind(task.reference.dbt_name)
    ]


def has_operational_spec(task: Task) -> bool:
    return (TEXTS / _spec_template(task)).is_file()


def schemas_of(task: Task) -> tuple[str, ...]:
    return conditions.SCHEMAS if task.reference.dataset == "mimic-iv" else (conditions.NATIVE,)


def skill_names(task: Task, condition: str) -> tuple[str, ...]:
    return {
        conditions.WITH_SKILL: task.skills,
        conditions.DECOY: (conditions.DECOY_OF_FAMILY[task.family],),
        conditions.RAW_SQL: (task.name,),
        conditions.ALL_SKILLS: skills.benchmark_names(),
    }.get(condition, ())


def _spec_template(task: Task) -> str:
    return f"operational/{task.reference.table}.md.j2"


def _render(template: str, task: Task, chosen: Definitions | None, **values: Any) -> str:
    environment = templating.template_environment(task.reference, chosen or resolve(PAPER_DEFINITIONS), PROJECT_ROOT)
    environment.loader = jinja2.FileSystemLoader([TEXTS, templating.TEMPLATES])
    environment.filters["grouped"] = _grouped
    return templating.reflowed(environment.get_template(template).render(task=task, **values)) + "\n"


def _grouped(limits: str) -> str:
    """With commas in long numbers, so that a limit cannot be taken for an item id."""
    return re.sub(r"(?<![\d.])\d{5,}", lambda number: f"{int(number[0]):,}", limits)


@cache
def _dictionary() -> Any:
    return yaml.safe_load((TEXTS / "dictionary.yml").read_text(encoding="utf-8"))
