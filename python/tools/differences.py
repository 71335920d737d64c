"""Writes docs/differences.md: each difference between the definitions sets, measured on the open demos.

`make differences` stages the demos in ICU_CONCEPTS_TEST_DATA. A database of both, given as the argument, saves that.
"""

import os
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path

import icu_concepts
from icu_concepts.comparing.concepts import ConceptDifference, concept_difference
from icu_concepts.describing.settings import setting
from icu_concepts.library import catalogue
from icu_concepts.library.options import Option, OptionValue, definition_sets, options
from icu_concepts.library.rebuilding import Rebuilder, Tables
from icu_concepts.paths import PROJECT_ROOT

PAGE = PROJECT_ROOT / "docs" / "differences.md"
BASE = "mimic-code"
"""The definitions set from which the others' departures are counted."""
DEMOS = {"mimic-iv": "MIMIC-IV", "eicu": "eICU"}

_FIRST_STAYS = "select first(stay_id order by intime, stay_id) from {{ ref('stg_icustays') }} group by subject_id"
_SHARED_TOTALS = {
    "Stays with Sepsis-3": "select count(*) from {{ ref('PREFIXsepsis3') }}",
    "Stays with kidney injury": "select count(distinct STAY) from {{ ref('PREFIXkdigo_stages') }} where aki_stage > 0",
    "Stays that reach stage 3": "select count(distinct STAY) from {{ ref('PREFIXkdigo_stages') }} where aki_stage = 3",
    "Stays with invasive ventilation": (
        "select count(distinct STAY) from {{ ref('PREFIXventilation') }} where ventilation_status = 'InvasiveVent'"
    ),
    "Mean first-day SOFA": "select round(avg(sofa), 2)::decimal(9, 2) from {{ ref('PREFIXfirst_day_sofa') }}",
    "Mean OASIS": "select round(avg(oasis), 2)::decimal(9, 2) from {{ ref('PREFIXoasis') }}",
}
_TOTALS = {
    "MIMIC-IV": {
        "Stays": "select count(*) from {{ ref('stg_icustays') }}",
        "Patients' first stays with Sepsis-3": _SHARED_TOTALS["Stays with Sepsis-3"].replace("PREFIX", "")
        + f" where stay_id in ({_FIRST_STAYS})",
        **{name: sql.replace("PREFIX", "").replace("STAY", "stay_id") for name, sql in _SHARED_TOTALS.items()},
    },
    "eICU": {
        "Stays": "select count(*) from {{ ref('stg_eicu_patient') }}",
        **{
            name: sql.replace("PREFIX", "eicu_").replace("STAY", "patientunitstayid")
            for name, sql in _SHARED_TOTALS.items()
        },
    },
}
_METHOD = f"""\
Each row below switches one option away from `{BASE}` and leaves the others. The counts are the stays of each demo in
which any row of any concept then differs, however slightly; in brackets are those that enter (+) or leave (-) the
Sepsis-3 cohort, and those whose worst KDIGO stage changes. Options interact, so rows do not add up to the totals. A 0
means that the demo has no such stay, or that the option acts only together with another. The demos are small, and their
shares are no estimate for the full databases: measure those with [`compare`](study/results.md#compare)."""


def page(database: Path) -> str:
    """`database` holds the staging tables of both demos, and the seeds."""
    rebuilder, sets = Rebuilder(database), definition_sets()
    parts = [
        "# How the definitions sets differ",
        "<!-- Written by `make differences` from the options and the open demos. Edit those, not this. -->",
        "A set is a value for each option, and nothing else differs between sets. The figures are from the open demos, "
        "MIMIC-IV 2.2 and eICU 2.0.1. Sepsis-3 on eICU is an [approximation](study/eicu.md). "
        "No clinician has reviewed these definitions.",
        _table(("Set", "Gives"), [(f"`{name}`", meaning) for name, meaning in sets.items()]),
        "## Totals",
        _totals({name: rebuilder.under(name) for name in sets}),
        "## How each difference is measured",
        _METHOD,
    ]
    base = rebuilder.under(BASE)
    for name in sorted(sets.keys() - {BASE}):
        differing = [option for option in options().values() if option.sets[name] != option.sets[BASE]]
        rows = [_difference(rebuilder, base, option, option.sets[name]) for option in differing]
        headings = (
            "Option",
            f"`{BASE}`",
            f"`{name}`",
            *(f"{demo} stays" for demo in DEMOS.values()),
            "Concepts changed",
        )
        parts += [f"## From `{BASE}` to `{name}`", _table(headings, rows)]
    choices = [
        (_named(option), _valued(option, option.sets[BASE]), option.allowed)
        for option in options().values()
        if len(set(option.sets.values())) == 1
    ]
    parts += [
        "## Limits of the peers' sets",
        "These hold beside the rows above, and not under `corrected`. The benchmark's references have "
        "[their own](concepts/reference.md).",
        _table(("Concepts", "Limit"), _peer_limits()),
        "## Choices that no set changes",
        "Change one with `icu-concepts build --set OPTION=VALUE`.",
        _table(("Option", "In every set", "Allowed"), choices),
    ]
    return "\n\n".join(parts) + "\n"


def stage_demos(test_data: Path, database: Path) -> Path:
    staging = [model.dbt_name for model in catalogue.models() if model.kind == "staging" and model.dataset in DEMOS]
    demos = test_data / "data"
    select = [*staging, "resource_type:seed"]
    return icu_concepts.build(
        demos / "mimic-iv-demo", eicu=demos / "eicu-demo", database=database, select=select
    ).database


def _totals(sets: dict[str, Tables]) -> str:
    rows = [
        (demo, name, *(f"{tables.query(sql)[0][0]:,}" for tables in sets.values()))
        for demo, totals in _TOTALS.items()
        for name, sql in totals.items()
    ]
    return _table(("Demo", "Total", *(f"`{name}`" for name in sets)), rows)


def _peer_limits() -> list[tuple[str, str]]:
    concepts: dict[str, list[str]] = defaultdict(list)
    for model in sorted(catalogue.concepts(), key=lambda model: (model.dataset == "eicu", model.name)):
        for limit in model.peer_limits:
            concepts[" ".join(limit.split())].append(model.name)
    return [(", ".join(names), limit) for limit, names in concepts.items()]


def _difference(rebuilder: Rebuilder, base: Tables, option: Option, value: OptionValue) -> list[str]:
    print(f"{option.name}={value}", file=sys.stderr)
    switched, changed = rebuilder.under(BASE, {option.name: value}), []
    concepts = [model for model in catalogue.concepts() if model.dataset in DEMOS and not model.is_study_table]
    for model in sorted(concepts, key=lambda model: (model.dataset == "eicu", model.name)):
        before, after = base[model.dbt_name], switched[model.dbt_name]
        if before != after:
            icu_stays = base["stg_icustays"] if model.dataset == "mimic-iv" else None
            difference = concept_difference(rebuilder.connection, model, before, after, icu_stays)
            changed += [difference] if difference.rows.differs else []
    return [
        _named(option),
        _valued(option, option.sets[BASE]),
        _valued(option, value),
        *(_stays([concept for concept in changed if concept.dataset == dataset]) for dataset in DEMOS),
        ", ".join(concept.name for concept in changed) or "None on the demos",
    ]


def _stays(concepts: list[ConceptDifference]) -> str:
    effects = []
    for concept in concepts:
        if concept.cohort and (stays := concept.cohort.stays) and (stays.gained or stays.lost):
            effects.append(f"{concept.cohort.name} +{stays.gained} -{stays.lost}")
        if concept.name.endswith("kdigo_stages") and concept.levels and concept.levels.moved:
            effects.append(f"KDIGO {concept.levels.moved}")
    count = len({stay for concept in concepts for stay in concept.stays or ()})
    return f"**{count:,}**" + (f" ({'; '.join(effects)})" if effects else "")


def _named(option: Option) -> str:
    return f"`{option.name}`<br>{option.meaning}"


def _valued(option: Option, value: OptionValue) -> str:
    return f"`{value}`: {setting(option, value)}"


def _table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [f"| {' | '.join(cells)} |" for cells in (headings, *rows)]
    return "\n".join([lines[0], "|---" * len(headings) + "|", *lines[1:]])


if __name__ == "__main__":
    data = os.environ.get("ICU_CONCEPTS_TEST_DATA")
    if not (data or sys.argv[1:]):
        sys.exit("Set ICU_CONCEPTS_TEST_DATA to a folder with data/mimic-iv-demo and data/eicu-demo.")
    with tempfile.TemporaryDirectory() as folder:
        staged = Path(sys.argv[1]) if sys.argv[1:] else stage_demos(Path(data or ""), Path(folder, "demos.duckdb"))
        PAGE.write_text(page(staged), encoding="utf-8", newline="\n")
