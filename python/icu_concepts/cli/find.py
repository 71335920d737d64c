"""`icu-concepts find`."""

import json
import sys
from collections.abc import Sequence
from dataclasses import asdict
from itertools import groupby
from typing import Annotated

import typer

from icu_concepts.cli.flags import DatabaseFlag
from icu_concepts.finding import search_for
from icu_concepts.finding.items import VARIABLES_HEADER
from icu_concepts.finding.search import Match
from icu_concepts.terminal import aligned

FORMAT_VERSION = 1
_SHOWN, _WIDEST, _WIDEST_UNITS = 12, 70, 20
_KINDS = {
    "concept": ("Concepts", {"table": "table", "item": "columns", "unit": "unit", "stays": "stays"}),
    "variable": (
        "Variables, in study.measurements",
        {"name": "variable", "source": "source", "unit": "unit", "stays": "stays", "item": "items"},
    ),
    "drug": (
        "Drugs, in study.drugs",
        {"name": "drug", "source": "source", "unit": "unit", "stays": "stays", "about": "class", "item": "items"},
    ),
    "diagnosis": (
        "Diagnoses, in study.diagnoses",
        {"item": "code", "about": "version", "source": "source", "stays": "stays", "name": "text"},
    ),
    "column": ("Columns of the source tables", {"table": "table", "name": "column"}),
    "item": (
        "Items of the source",
        {"source": "source", "table": "table", "item": "item", "name": "label", "about": "category", "unit": "unit"}
        | {"stays": "stays", "read_by": "read by"},
    ),
}
"""Each one's title, and the heading of each field that it shows."""


def command(
    words: Annotated[list[str], typer.Argument(metavar="WORD...", help="Text that a match has, in any letter case.")],
    database: DatabaseFlag = None,
    no_scan: Annotated[
        bool, typer.Option("--no-scan", help="Scan no source table: count no source items, and search none of eICU's.")
    ] = False,
    show_all: Annotated[bool, typer.Option("--all", help=f"Show every match, not {_SHOWN} of each kind.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print every match as JSON.")] = False,
) -> None:
    """Search the concepts, variables, drugs, diagnoses and source items, and count the stays that have each."""
    matches, notes = search_for(words, database, not no_scan, _show_progress)
    _show_progress("")
    for note in notes:
        print(f"Warning: {note}", file=sys.stderr)
    if as_json:
        found = {"format_version": FORMAT_VERSION, "matches": [asdict(match) for match in matches], "notes": notes}
        print(json.dumps(found, indent=2))
        return
    for kind, own in groupby(matches, key=lambda match: match.kind):
        _print_kind(kind, list(own), show_all)
    if not matches:
        print("Nothing matches. Try fewer words, or the start of one.")
    # The likeliest of each database, since rows of unlike items could be given one name.
    if rows := {match.source: match.variable_row for match in reversed(matches) if match.variable_row}:
        print("To add an item to study.measurements, save its row under this header, fill in what is empty (low and")
        print("high are its plausible limits), and give the file to `icu-concepts build --variables FILE`:\n")
        print(VARIABLES_HEADER, *map(_printable, sorted(rows.values())), sep="\n")


def _show_progress(message: str) -> None:
    if sys.stderr.isatty():
        print(f"\r\x1b[K{message and message + '; --no-scan skips this'}", end="", file=sys.stderr, flush=True)


def _print_kind(kind: str, matches: Sequence[Match], show_all: bool) -> None:
    title, headings = _KINDS[kind]
    shown = matches if show_all else matches[:_SHOWN]
    rows = [list(headings.values()), *([_cell(match, name, show_all) for name in headings] for match in shown)]
    typer.secho(title, bold=True)
    for line in aligned(rows):
        print(f"  {line}")
    if len(shown) < len(matches):
        print(f"  and {len(matches) - len(shown):,} more: add a word, or --all")
    print()


def _cell(match: Match, name: str, is_whole: bool) -> str:
    value = getattr(match, name)
    # Only MIMIC-IV's items have a label besides their name.
    if value is None or (name == "name" and match.kind == "item" and value == match.item):
        return "-"
    text = f"{value:,}" if name == "stays" else _printable(value)
    widest = _WIDEST_UNITS if name == "unit" else _WIDEST
    if is_whole or len(text) <= widest:
        return text
    # eICU's diagnoses are paths, which differ at their ends.
    return (
        f"...{text[3 - widest :]}"
        if (match.kind, match.source) == ("diagnosis", "eicu")
        else f"{text[: widest - 3]}..."
    )


def _printable(text: str) -> str:
    return "".join(letter if letter.isprintable() else " " for letter in text)
