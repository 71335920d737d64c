"""Reads `meta.built`, where dbt records the options and input of each table."""

import json
import shlex
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from icu_concepts.errors import IcuConceptsError
from icu_concepts.library.catalogue import Model
from icu_concepts.library.macros import Macros
from icu_concepts.library.options import FOLLOW_OPTIONS, Definitions, OptionValue, options, recorded

if TYPE_CHECKING:
    from duckdb import DuckDBPyConnection

FORMAT_VERSION = 1
SAMPLE = "sample"
RELEASE: str = Macros().call("release")


@dataclass(frozen=True)
class Built:
    """How one table was built."""

    dataset: str | None
    input: str | None
    definitions: str
    options: dict[str, OptionValue]
    options_used: list[str]
    conforms_to: list[str]
    made_from: list[str]
    row_count: int
    built_at: datetime
    version: str
    code_hash: str
    file_stamp: str | None
    references_follow_options: bool

    @property
    def is_of_this_release(self) -> bool:
        return self.version == RELEASE

    @property
    def chosen(self) -> Definitions:
        return recorded(self.definitions, self.options, self.references_follow_options)

    @property
    def option_values(self) -> dict[str, OptionValue]:
        """An option that is newer than the table has the value of the recorded definitions set."""
        known = {name: option.sets for name, option in options().items()}
        return {name: sets[self.definitions] for name, sets in known.items() if self.definitions in sets} | self.options

    @property
    def changed_options(self) -> dict[str, OptionValue]:
        """The values that differ from those of the definitions set."""
        in_set = {name: option.sets.get(self.definitions) for name, option in options().items()}
        return {name: value for name, value in self.options.items() if value != in_set.get(name, value)}


@dataclass(frozen=True)
class Record:
    path: Path
    tables: dict[str, Built]
    """By dbt name, oldest first: the tables that are both recorded and present."""

    @cached_property
    def latest(self) -> Built:
        """The newest table that has the database's own definitions, or a reference if there is nothing else."""
        rows = [{"model": name, **vars(built)} for name, built in reversed(self.tables.items())]
        return self.tables[(Macros().call("defining_row", rows) or rows[0])["model"]]

    def require(self, model: Model) -> Built:
        if model.dbt_name not in self.tables:
            raise IcuConceptsError(
                f"{model.name} is not built in {self.path}. Build it with: {self.build_command(model)}"
            )
        return self.tables[model.dbt_name]

    def build_command(self, model: Model) -> str:
        """It repeats the input of the other tables, which any other would make stale. A build keeps their options."""
        words = ["icu-concepts", "build", "--select", model.name, "--database", str(self.path)]
        inputs = {built.dataset: built.input for built in self.tables.values() if built.dataset}
        if set(inputs.values()) - {SAMPLE}:
            for dataset in inputs if model.is_study_table else [model.dataset]:
                words += [f"--{dataset}", inputs.get(dataset) or "DIR"]
        return shlex.join(words)


def read_record(connection: "DuckDBPyConnection", path: Path) -> Record:
    listed = "select table_schema, table_name from information_schema.tables where table_catalog = current_database()"
    present = set(connection.execute(listed).fetchall())
    if ("meta", "built") not in present:
        return Record(path, {})
    [(newest,)] = connection.execute("select coalesce(max(format_version), 0) from meta.built").fetchall()
    if newest > FORMAT_VERSION:
        raise IcuConceptsError(f"{path} was built by a newer icu-concepts (record format {newest}). Upgrade to use it.")
    rows = connection.execute(
        """
        select model, schema_name, table_name, dataset, input, definitions, options, options_used, conforms_to,
            made_from, row_count, built_at::timestamp, version, code_hash, file_stamp
        from meta.built order by built_at, model
        """
    ).fetchall()
    return Record(path, {model: _built(facts) for model, schema, table, *facts in rows if (schema, table) in present})


def _built(facts: list[Any]) -> Built:
    values, *lists = map(json.loads, facts[3:7])
    follow = values.pop(FOLLOW_OPTIONS, None) is not None
    return Built(*[*facts[:3], values, *lists, *facts[7:], follow])
