"""The `icu-concepts` command. Each subcommand has its module here: its flags and what it prints."""

import signal
import sys
import warnings
from typing import Annotated

import typer

from icu_concepts.cli import (
    bench,
    build,
    check,
    compare,
    download,
    explain,
    export,
    find,
    listing,
    methods,
    references,
    score,
    skills,
    sql,
)
from icu_concepts.database.record import RELEASE
from icu_concepts.errors import IcuConceptsError, UsageError

# Typer's boxed help gives a flag that takes no value the type <bool>, and cuts long names short. Plain help does not.
app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
app.command("build")(build.command)
app.command("check")(check.command)
app.command("download")(download.command)
app.command("list")(listing.command)
app.command("find")(find.command)
app.command("export")(export.command)
app.command("compare")(compare.command)
app.command("methods")(methods.command)
app.command("sql")(sql.command)
app.command("explain")(explain.command)
app.command("references")(references.command)
app.command("score")(score.command)
app.add_typer(skills.app, name="skills")
app.add_typer(bench.app, name="bench")

# The list of commands would otherwise cut each summary off at the end of its first line.
for _command in (*app.registered_commands, *skills.app.registered_commands, *bench.app.registered_commands):
    _command.short_help = str(_command.callback.__doc__).partition("\n\n")[0]


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"icu-concepts {RELEASE}")
        raise typer.Exit


@app.callback()
def _top(
    version: Annotated[bool, typer.Option("--version", callback=_show_version, help="Show the version.")] = False,
) -> None:
    """Build tested tables of ICU concepts, such as SOFA, from MIMIC-IV, eICU and CLIF. For research, not for care."""


def main() -> None:
    # Being terminated is handled as Ctrl-C is, so that no dbt process is left holding the database.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    warnings.formatwarning = lambda message, *_, **__: f"Warning: {message}\n"
    try:
        app(prog_name="icu-concepts")
    except IcuConceptsError as error:
        print(f"Error: {error}", file=sys.stderr)
        sys.exit(2 if isinstance(error, UsageError) else 1)
