"""Writes another database's table of a shared rule, from the `projections` in the rule's YAML.

It has the database's own ids and times, as `naming.py` gives them. All else is the rule's, but for the entries that
are given. A table that needs more than new names has its SQL written by hand, and only its YAML from here.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

import yaml

from icu_concepts.library.catalogue import Column, Model
from icu_concepts.library.datasets import datasets
from tools.generate.editions import DATABASES, DatabaseEdition
from tools.generate.naming import NAMINGS
from tools.generate.written import HEADER, WrittenModels

_INHERITED = (
    "level",
    "grain",
    "key",
    "nullable_key",
    "skill",
    "sequence",
    "intervals",
    "must",
    "methods",
    "citations",
    "limits",
)


def files(written: WrittenModels) -> Iterator[tuple[Path, str]]:
    """Each projection also joins the written models, so that the editions copy what it reads."""
    rules = [model for model in written.models.values() if "projections" in model.meta]
    for database in DATABASES:
        for rule in (rule for rule in rules if database.name in rule.meta["projections"]):
            projection = _projection(database, written, rule)
            header = HEADER.format(rule.path.with_suffix(".yml").as_posix())
            yield projection.path.with_suffix(".yml"), f"# {header}\n{_yaml_of(projection)}"
            if projection.dbt_name not in written.sql:
                written.add(projection, f"-- {header}\n{_sql_of(database, rule)}")
                yield projection.path, written.sql[projection.dbt_name]


def _projection(database: DatabaseEdition, written: WrittenModels, rule: Model) -> Model:
    given = dict(rule.meta["projections"][database.name])
    naming = NAMINGS[database.name]
    names = naming.new_names(rule)

    def counted_from(rows: str) -> str:
        return re.sub(r"(?<=@)\w+", lambda name: database.parent(written, rule.dbt_name, name[0]), rows)

    meta = {entry: _renamed(rule.meta[entry], names) for entry in _INHERITED if entry in rule.meta}
    if not naming.has_skills:
        meta.pop("skill", None)
    meta["citations"] = [*rule.citations, f"{datasets()[database.name].citation} ({database.title})"]
    # The inputs have MIMIC-IV's names, so their keys cannot be compared with the projection's.
    meta["row_count"] = given.get("row_count") or {
        comparison.replace("one_row_per", "equals"): counted_from(rows)
        for comparison, rows in rule.meta["row_count"].items()
    }
    if "intervals" in meta and "starttime" in names:
        meta["intervals"] |= {"start": names["starttime"], "end": names["endtime"]}
    columns = {
        column.name: replace(column, description=_renamed(column.description, names)) for column in naming.columns(rule)
    }
    for name, description in given.pop("columns", {}).items():
        columns[name] = Column(name, description, columns[name].unit if name in columns else None)
    name = f"{database.name}_{rule.dbt_name}"
    return replace(
        rule,
        dbt_name=name,
        path=Path("models", database.name, *rule.path.parts[2:-1], f"{name}.sql"),
        description=given.pop("description", _renamed(rule.description, names)),
        # mimic-code has the table only for MIMIC-IV.
        tags=tuple(tag for tag in rule.tags if tag != "mimic_code"),
        options=(),
        columns=tuple(columns.values()),
        meta=meta | given,
    )


def _renamed(value: Any, names: Mapping[str, str]) -> Any:
    if isinstance(value, dict):
        return {key: _renamed(each, names) for key, each in value.items()}
    if isinstance(value, list):
        return [_renamed(each, names) for each in value]
    if isinstance(value, str):
        return re.sub(rf"\b({'|'.join(names)})\b", lambda name: names[name[0]], value)
    return value


def _sql_of(database: DatabaseEdition, rule: Model) -> str:
    naming = NAMINGS[database.name]
    selected = [name if sql == name else f"{sql} as {name}" for name, sql in naming.selected(rule).items()]
    return (
        f"-- The rule is in {rule.path.as_posix()}. This gives it {naming.what}.\n"
        "select\n    " + ",\n    ".join(selected) + f"\nfrom {{{{ ref('{database.prefix}{rule.dbt_name}') }}}}\n"
    )


def _yaml_of(projection: Model) -> str:
    declared = {
        "name": projection.dbt_name,
        "description": projection.description,
        "config": {"alias": projection.table, "tags": list(projection.tags), "meta": projection.meta},
        "data_tests": ["checks"],
        "columns": [
            {"name": column.name, "description": column.description}
            | ({"config": {"meta": {"unit": column.unit}}} if column.unit else {})
            for column in projection.columns
        ],
    }
    return yaml.safe_dump({"models": [declared]}, sort_keys=False, allow_unicode=True, width=120)
