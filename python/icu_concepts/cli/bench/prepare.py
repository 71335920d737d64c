"""`icu-concepts bench prepare`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from icu_concepts.cli.flags import DatabaseFlag
from icu_concepts.cli.references import warn_unless_benchmark


def command(
    out: Annotated[Path, typer.Option(metavar="DIR", help="A new or empty folder to write to.")],
    tasks: Annotated[
        list[str] | None,
        typer.Argument(metavar="[TASK]...", help="See `list --tasks`. Default: all that the database has built."),
    ] = None,
    database: DatabaseFlag = None,
    condition: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME",
            help="no-skill, with-skill, with-skill-decoy, with-skill-rawsql, operational-spec or with-skill-all. "
            "May be repeated. Default: the first two.",
        ),
    ] = None,
    schema: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="native, obfuscated or restructured. May be repeated. Default: native."),
    ] = None,
) -> None:
    """Write the instructions, skills and databases that solvers get, and the references that they must not see."""
    from icu_concepts.bench.preparing import prepare

    prepared = prepare(
        tasks or (),
        out=out,
        database=database,
        conditions=condition or (),
        schemas=schema or (),
        say=lambda message: print(message, file=sys.stderr),
    )
    settings = prepared.settings
    sizes = {setting.database: setting.database_bytes for setting in settings}
    print(f"Tasks      {len({setting.task for setting in settings})}")
    print(f"Settings   {len(settings)}")
    print(f"Databases  {len(sizes)}, {sum(sizes.values()) / 1e6:,.0f} MB in all")
    print(f"Folder     {prepared.folder}")
    warn_unless_benchmark(list({setting.reference.table: setting.reference for setting in settings}.values()))
