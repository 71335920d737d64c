"""The flags that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

from icu_concepts.errors import UsageError

DatabaseFlag = Annotated[
    Path | None,
    typer.Option(metavar="FILE", help="The DuckDB file. Default: ICU_CONCEPTS_DATABASE, or else icu_concepts.duckdb."),
]
ForceFlag = Annotated[
    bool, typer.Option("--force", help="Also replace files that no manifest lists, but never a database or an input.")
]
JsonFlag = Annotated[bool, typer.Option("--json", help="Print JSON.")]
SettingsFlag = Annotated[
    list[str] | None, typer.Option("--set", metavar="OPTION=VALUE", help="Override one option. May be repeated.")
]


def parse_settings(settings: list[str]) -> dict[str, int | str]:
    options: dict[str, int | str] = {}
    for setting in settings:
        name, equals, text = (part.strip() for part in setting.partition("="))
        if not equals:
            raise UsageError(f"--set takes OPTION=VALUE, as in culture_before_hours=48, not '{setting}'.")
        value = int(text) if text.removeprefix("-").isdecimal() else text
        if options.setdefault(name, value) != value:
            raise UsageError(f"--set gives {name} two values: {options[name]} and {value}.")
    return options
