"""Reads `meta.built`, where dbt records the options and input of each table."""

import json
import shlex
import warnings
from collections.abc import Iterable
from dataclasses import dataclass, field, fields
from datetime import datetime
from functools import cached_property
from itertools import combinations
from pathlib import Path
from typing import TYPE_CHECKING, Any

from icu_concepts.database.opening import qualified
from icu_concepts.errors import IcuConceptsError, OutdatedWarning
from icu_concepts.library.catalogue import Model, concepts
from icu_concepts.library.datasets import datasets
from icu_concepts.library.macros import Macros
from icu_concepts.library.options import FOLLOW_OPTIONS, Definitions, OptionValue, options, recorded
from icu_concepts.words import listed

if TYPE_CHECKING:
    from duckdb import DuckDBPyConnection

_MACROS = Macros()
FORMAT_VERSION: int = _MACROS.call("record_format")
SAMPLE = "sample"
RELEASE: str = _MACROS.call("release")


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
    outdated: str | None
    """What it was built with that a build would no longer use, as in "other options"."""
    partial_input: bool
    fingerprints: dict[str, str]
    """Which build of itself, and of each table above it, its rows come from."""
    serves_references: bool
    """If so, it has options of its own."""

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

    def fits(self, other: "Built") -> bool:
        """Whether one build could have given both tables."""
        if not (self.outdated or other.outdated):
            return True
        shared = (
            {*self.options_used} & {*other.options_used} if self.serves_references == other.serves_references else ()
        )
        return (
            (self.dataset != other.dataset or self.input == other.input)
            and all(other.fingerprints.get(name, own) == own for name, own in self.fingerprints.items())
            and all(self.options[name] == other.options[name] for name in shared)
        )


@dataclass(frozen=True)
class Record:
    path: Path
    tables: dict[str, Built]
    """By dbt name, oldest first: the tables that are both recorded and present."""
    own_variables: list[dict[str, Any]] = field(default_factory=list)
    """The user's rows for the seed `variables`, which are part of the models' SQL."""
    _warned: set[str] = field(default_factory=set, init=False, repr=False, compare=False)

    @cached_property
    def latest(self) -> Built:
        """The newest table that has the database's own definitions, or a reference if there is nothing else."""
        rows = [{"model": name, **vars(built)} for name, built in reversed(self.tables.items())]
        return self.tables[(_MACROS.call("defining_row", rows) or rows[0])["model"]]

    def require(self, model: Model) -> Built:
        """The entry of a table that is about to be read, with a warning if it is outdated."""
        if model.dbt_name not in self.tables:
            twins = [other.name for other in concepts() if other.table == model.table and other.dbt_name in self.tables]
            instead = f", which has {listed(twins)}" if twins else ""
            raise IcuConceptsError(
                f"{model.name} is not built in {self.path}{instead}. Build it with: {self.build_command(model)}"
            )
        built = self.tables[model.dbt_name]
        if built.outdated and model.name not in self._warned:
            self._warned.add(model.name)
            message = f"{model.name} is outdated: it was built with {built.outdated}. Renew it with: "
            warnings.warn(message + self.build_command(model), OutdatedWarning, stacklevel=3)
        return built

    def misfit(self, names: Iterable[str]) -> str | None:
        """Says which two of these tables are of different builds, if any are. One that is not recorded fits all."""
        held = [name for name in dict.fromkeys(names) if name in self.tables]
        for a, b in combinations(held, 2):
            if not self.tables[a].fits(self.tables[b]):
                return f"{a} and {b} in {self.path} are of two builds"
        return None

    def check_join(self, model: Model, others: Iterable[str]) -> None:
        """Before a model's rows are put together with those of other tables, given by dbt name."""
        if misfit := self.misfit([model.dbt_name, *others]):
            raise IcuConceptsError(f"{misfit}, and cannot be joined. Renew them with: {self.build_command(model)}")

    @cached_property
    def inputs(self) -> dict[str, str]:
        """Where each dataset comes from."""
        rows = [vars(built) for built in self.tables.values()]
        return {name: _MACROS.call("held_inputs", rows, name)[0] for name in _MACROS.call("datasets_in", rows)}

    def datasets_behind(self, model: Model) -> set[str]:
        """Those whose rows a built table holds. A study table may hold several."""
        names = (model.dbt_name, *self.tables[model.dbt_name].made_from)
        return {dataset for name in names if name in self.tables and (dataset := self.tables[name].dataset)}

    def may_identify(self, dataset: str) -> bool:
        """Whether its ids and dates may be real."""
        return datasets()[dataset].is_own_records and self.inputs.get(dataset) != SAMPLE

    def build_command(self, model: Model) -> str:
        """It repeats the input of the other tables. A build keeps their options."""
        words = ["icu-concepts", "build", "--select", model.name, "--database", str(self.path)]
        if set(self.inputs.values()) - {SAMPLE}:
            for dataset in self.inputs if model.is_study_table else [model.dataset]:
                words += [f"--{dataset}", self.inputs.get(dataset, "DIR")]
        return shlex.join(words)


def read_record(connection: "DuckDBPyConnection", path: Path) -> Record:
    listing = "select table_schema, table_name from information_schema.tables where table_catalog = current_database()"
    present = set(connection.execute(listing).fetchall())
    if ("meta", "built") not in present:
        return Record(path, {})
    [(newest,)] = connection.execute("select coalesce(max(format_version), 0) from meta.built").fetchall()
    if newest > FORMAT_VERSION:
        raise IcuConceptsError(f"{path} was built by a newer icu-concepts (record format {newest}). Upgrade to use it.")
    result = connection.execute(
        "select * replace (built_at::timestamp as built_at) from meta.built order by built_at, model"
    )
    names = [column[0] for column in result.description]
    rows = (dict(zip(names, row, strict=True)) for row in result.fetchall())
    tables = {row["model"]: _built(row) for row in rows if (row["schema_name"], row["table_name"]) in present}
    return Record(path, tables, _own_variables(connection) if "study_variables" in tables else [])


def _own_variables(connection: "DuckDBPyConnection") -> list[dict[str, Any]]:
    rows = connection.execute(f"from {qualified(connection, 'study', 'variables')} where is_own = 1").fetchall()
    return [dict(zip(_MACROS.call("variable_columns"), row, strict=False)) for row in rows]


def _built(row: dict[str, Any]) -> Built:
    """A column that format 1 lacks is None."""
    facts: dict[str, Any] = {column.name: row.get(column.name) for column in fields(Built)}
    facts |= {name: json.loads(row[name]) for name in ("options", "options_used", "conforms_to", "made_from")}
    facts["references_follow_options"] = facts["options"].pop(FOLLOW_OPTIONS, None) is not None
    facts["partial_input"] = bool(facts["partial_input"])
    facts["fingerprints"] = _MACROS.call("fingerprints_of", row)
    facts["serves_references"] = _MACROS.call("serves_references", row["model"])
    return Built(**facts)
