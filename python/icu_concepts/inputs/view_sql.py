"""The query of a view of one source table. Staging's own macros find its header and convert its values."""

import gzip
import re
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Any

from icu_concepts.database.opening import quoted
from icu_concepts.errors import IcuConceptsError
from icu_concepts.library.macros import Macros
from icu_concepts.library.sources import SourceTable, modelled_types

Candidate = dict[str, Any]
"""A table in the input, as the macro `tables_in` describes it."""

_LINES_TO_HEADER = 20
_LARGE_BYTES = 5_000_000
_WHOLE_NUMBER = re.compile(r"u?(tiny|small|big|huge)?int(eger)?")


def view_query(macros: Macros, table: SourceTable, candidate: Candidate) -> str:
    """Gives the published columns that the table has. Only a header or Parquet's footers are read for it."""
    if candidate["form"] == "csv":
        return _select(macros, table, _csv_part(macros, table, candidate), is_csv=True)
    if candidate["form"] == "shards":
        macros.call("check_shards", candidate)
    parts = macros.call("parts_of", table.node, candidate)
    if candidate["form"] == "duckdb":
        # A view cannot attach a file.
        place = ", ".join(f"{key}_name = {macros.call('literal', candidate[key])}" for key in ("schema", "table"))
        parts[0]["reader"] = f"read_duckdb({macros.call('path_literal', candidate['path'])}, {place})"
    return "\nunion all by name\n".join(_select(macros, table, part, is_csv=False) for part in parts)


def _csv_part(macros: Macros, table: SourceTable, candidate: Candidate) -> dict[str, Any]:
    """Its reader has only options that DuckDB 1.1 knows."""
    path, longest = Path(candidate["path"]), macros.call("longest_line")
    is_gzip = path.suffix.lower() == ".gz"
    with (gzip.open if is_gzip else open)(path, "rt", encoding="utf-8-sig") as file:
        lines = [line.rstrip("\n") for line in islice(iter(lambda: file.readline(longest), ""), _LINES_TO_HEADER)]
    layout = macros.call("csv_layout", table.node, candidate, lines)
    columns = ", ".join(f"{macros.call('literal', name)}: 'varchar'" for name in layout["names"])
    # Only by sniffing does DuckDB learn that a file is too large to be held in memory for a join. That takes time.
    sniffing = "true, sample_size = 1" if path.stat().st_size > _LARGE_BYTES else "false"
    reader = (
        f"read_csv({macros.call('path_literal', candidate['path'])}, compression = '{'gzip' if is_gzip else 'none'}', "
        f"auto_detect = {sniffing}, header = true, skip = {layout['title_lines']}, columns = {{{columns}}}, "
        f"delim = '{layout['separator']}', quote = '\"', escape = '\"', comment = '', hive_partitioning = false, "
        f"max_line_size = {longest}, buffer_size = {2 * longest})"
    )
    return {"label": candidate["label"], "reader": reader, "types": dict.fromkeys(layout["names"], "varchar")}


def _select(macros: Macros, table: SourceTable, part: dict[str, Any], is_csv: bool) -> str:
    types = {name: wanted for name, wanted in table.types.items() if name in part["types"]}
    if not types:
        raise IcuConceptsError(f"{part['label']} has none of the columns of {table.name}.")
    node, stored, values = replace(table, types=types).node, [], []
    for name, wanted in types.items():
        found, column = part["types"][name], quoted(name)
        if _passes_through_text(table, name, found):
            found = "varchar"
            stored.append(f"{column}::varchar as {column}")
        else:
            stored.append(column)
        if found.startswith(("varchar", "enum")) and wanted != "varchar":
            stored.append(macros.call("cast_of_text", name, wanted))
        if _WHOLE_NUMBER.fullmatch(found) and _WHOLE_NUMBER.fullmatch(wanted):
            values.append(f"{column}::{wanted} as {column}")  # So plain that a filter on it can skip row groups.
        else:
            values.append(f"{macros.call('converted', node, table.name, name, found, False)} as {column}")
    # Spreadsheets save rows of nothing but separators. Columns that are stored apart should not all be read for that.
    telling = list(types) if is_csv else list(types)[:2]
    filled = " or ".join(
        quoted(name) + ("::varchar <> ''" if macros.call("is_text", part["types"][name]) else " is not null")
        for name in telling
    )
    return f"select {', '.join(values)}\nfrom (select {', '.join(stored)} from {part['reader']} where {filled}) as raw"


def _passes_through_text(table: SourceTable, name: str, found: str) -> bool:
    """Staging would refuse such a column. Where no model reads it, whoever converted the files chose its type."""
    wanted = table.types[name]
    is_lenient = wanted == "varchar" or (wanted == "bigint" and not _WHOLE_NUMBER.fullmatch(found))
    return is_lenient and found != "varchar" and name not in modelled_types(table.name)
