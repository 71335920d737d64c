"""Loads every source table whole. The build's own macros find, check and convert the files, so the values agree."""

import json
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import duckdb

from icu_concepts.database.hashes import is_as_read
from icu_concepts.database.opening import quoted
from icu_concepts.database.record import SAMPLE, Built, Record
from icu_concepts.errors import IcuConceptsError
from icu_concepts.inputs.read_errors import read_error
from icu_concepts.inputs.verification import first_damaged_file
from icu_concepts.inputs.view_sql import Candidate
from icu_concepts.library.input_macros import input_macros
from icu_concepts.library.lineage import lineage
from icu_concepts.library.macros import MARKER
from icu_concepts.library.sources import SourceTable, modelled_types, published_tables
from icu_concepts.paths import PROJECT_ROOT


class Input:
    """The folder or DuckDB file that a dataset was built from."""

    def __init__(self, connection: duckdb.DuckDBPyConnection, record: Record, dataset: str) -> None:
        self._connection, self._record, self._dataset = connection, record, dataset
        built = {name: table for name, table in record.tables.items() if table.dataset == dataset}
        recorded = record.inputs[dataset]
        self._is_sample = recorded == SAMPLE
        self._root = PROJECT_ROOT / "sample" / dataset if self._is_sample else Path(recorded)
        self._staged = {table: built[staged] for staged, table in lineage(built).sources.items()}
        self._macros = input_macros(connection, dataset, self._root, record.path)

    def load(self, catalog: str, say: Callable[[str], None]) -> None:
        found = self._found()
        for table, candidate in found:
            say(f"Reading {candidate['label']}")
            try:
                self._connection.execute(f"create schema if not exists {quoted(catalog, table.schema)}")
                rows = self._rows(table, candidate)
                self._connection.execute(f"create table {quoted(catalog, table.schema, table.name)} as {rows}")
            except (duckdb.InvalidInputException, duckdb.ConversionException) as error:
                raise IcuConceptsError(self._without_values(error, candidate["label"])) from None
            loaded = self._connection.sql(f"from {quoted(catalog, table.schema, table.name)}").columns
            if lacking := [name for name in table.types if name not in loaded]:
                say(f"Warning: {candidate['label']} has no column {', '.join(lacking)}, so solvers get none.")
        absent = {table.name for table in published_tables(self._dataset)} - {table.name for table, _ in found}
        if absent and not self._is_sample:
            say(f"Warning: {self._root} lacks {', '.join(sorted(absent))}, which M4Bench's solvers had.")

    def _found(self) -> list[tuple[SourceTable, Candidate]]:
        if not self._root.exists():
            raise IcuConceptsError(
                f"{self._record.path} was built from {self._root}, which is gone. The solver's source tables are read "
                "from there: put it back, or build again from its new place."
            )
        everything = self._macros.call("tables_in", self._dataset)
        names = {candidate["name"] for candidate in everything}
        tables = [
            table
            for table in published_tables(self._dataset)
            if table.name in names or (table.name in self._staged and not table.is_optional)
        ]
        self._macros.call("check_presence", self._dataset, [table.node for table in tables], everything)
        found = [(table, next(each for each in everything if each["name"] == table.name)) for table in tables]
        unverified: list[str] = []
        for table, candidate in found:
            if table.name in self._staged:
                self._require_unchanged(candidate, self._staged[table.name])
            elif candidate["form"] != "duckdb":
                if candidate["form"] == "shards":
                    self._macros.call("check_shards", candidate)
                unverified += self._macros.call("files_of", candidate)
        if unverified and (fault := first_damaged_file(str(self._root), unverified)):
            raise IcuConceptsError(fault)
        return found

    def _require_unchanged(self, candidate: Candidate, staged: Built) -> None:
        files, stamps = self._macros.call("files_of", candidate), json.loads(staged.file_stamp or "[]")
        pairs = zip(map(Path, files), stamps, strict=True)
        if len(files) != len(stamps) or not all(is_as_read(file, stamp, staged) for file, stamp in pairs):
            raise IcuConceptsError(
                f"{candidate['label']} has changed since {self._record.path} was built, so the references may not "
                "follow from it. Build again."
            )

    def _rows(self, table: SourceTable, candidate: Candidate) -> str:
        parts = self._macros.call("parts_of", table.node, candidate)
        stored = [part["types"] for part in parts]
        types = {name: data_type for name, data_type in table.types.items() if any(name in each for each in stored)}
        node = replace(table, types=types or table.types).node
        if candidate["form"] == "csv":
            self._macros.call("check_content", node, candidate)
            return f"from {self._macros.call('duckdb__read_source', node)}"
        # Whoever converted the files chose the types of the columns that no model reads, so those pass through text.
        as_text = dict.fromkeys((name for name in types if name not in modelled_types(table.name)), "varchar")
        columns = ", ".join(
            quoted(name) + (f"::varchar as {quoted(name)}" if name in as_text else "") for name in types
        )
        selects = []
        for part, found in zip(parts, stored, strict=True):
            self._macros.call("check_columns", node, part["label"], list(found))
            reader = f"(select {columns} from {part['reader']})"
            selects.append(self._macros.call("select_converted", node, part["label"], reader, found | as_text))
        return "\nunion all\n".join(selects)

    def _without_values(self, error: duckdb.Error, label: str) -> str:
        first_line = str(error).splitlines()[0]
        if MARKER in first_line:
            return first_line.partition(MARKER)[2]
        cause = read_error(str(error), self._macros.call("longest_line")) or "it is damaged"
        return f"{label} cannot be read: {cause}. Use the original file."
