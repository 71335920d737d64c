"""`icu-concepts build`."""

import sys
from typing import Annotated

import typer

from icu_concepts.building.builder import build
from icu_concepts.building.result import BuildError
from icu_concepts.cli.flags import DatabaseFlag, SettingsFlag, parse_settings
from icu_concepts.errors import UsageError
from icu_concepts.library.options import DEFAULT_DEFINITIONS


def command(
    mimic_iv: Annotated[
        str | None, typer.Option(metavar="DIR", help="MIMIC-IV's folder, with hosp/ and icu/. Default: MIMIC_IV_DIR.")
    ] = None,
    eicu: Annotated[str | None, typer.Option(metavar="DIR", help="eICU's folder. Default: EICU_DIR.")] = None,
    clif: Annotated[
        str | None,
        typer.Option(metavar="DIR", help="A CLIF site's folder, with clif_adt and others. Default: CLIF_DIR."),
    ] = None,
    database: DatabaseFlag = None,
    definitions: Annotated[
        str | None,
        typer.Option(
            metavar="NAME",
            help=f"The definitions set; see `list --options`. Default: the database's own, or {DEFAULT_DEFINITIONS}.",
        ),
    ] = None,
    settings: SettingsFlag = None,
    follow: Annotated[
        bool, typer.Option("--references-follow-options", help="Build variants under your options.")
    ] = False,
    pin: Annotated[bool, typer.Option("--no-references-follow-options", help="Go back to the paper's.")] = False,
    select: Annotated[
        list[str] | None,
        typer.Option(metavar="SELECTOR", help="Build only this name or tag:NAME, and what it reads. May be repeated."),
    ] = None,
    variables: Annotated[
        str | None, typer.Option(metavar="FILE", help="A CSV file of your own variables, for study.measurements.")
    ] = None,
    threads: Annotated[int | None, typer.Option(metavar="N", help="How many threads to use.")] = None,
    memory_limit: Annotated[str | None, typer.Option(metavar="SIZE", help="DuckDB's memory, such as 4GB.")] = None,
    full_refresh: Annotated[bool, typer.Option("--full-refresh", help="Make current tables again too.")] = False,
    partial_input: Annotated[
        bool, typer.Option("--partial-input", help="Accept tables that cover few of the stays, as in a cut copy.")
    ] = False,
    replace: Annotated[
        bool, typer.Option("--replace", help="Let this input replace the one that the tables were built from.")
    ] = False,
    replace_with_sample: Annotated[
        bool, typer.Option("--replace-with-sample", help="Let the sample replace tables built from real data.")
    ] = False,
    target: Annotated[
        str | None, typer.Option(metavar="NAME", help="Build on this target of your dbt profile: PostgreSQL or Spark.")
    ] = None,
    profiles_dir: Annotated[
        str | None, typer.Option(metavar="DIR", help="The folder of profiles.yml. Default: where dbt looks.")
    ] = None,
    schema_prefix: Annotated[
        str | None, typer.Option(metavar="TEXT", help="Start the name of each schema on the target with this.")
    ] = None,
    source_schema: Annotated[
        list[str] | None,
        typer.Option(metavar="SOURCE=SCHEMA", help="Where the target has mimiciv_hosp, mimiciv_icu, eicu_crd or clif."),
    ] = None,
    replace_foreign_tables: Annotated[
        bool, typer.Option("--replace-foreign-tables", help="Replace the target's tables that others built.")
    ] = False,
) -> None:
    """Build the concepts and references into a DuckDB file or a target, and test them.

    The databases whose folders are given are built; with none, the made-up sample of all three.
    """
    if follow and pin:
        raise UsageError("Give --references-follow-options or --no-references-follow-options, not both.")
    try:
        result = build(
            mimic_iv=mimic_iv,
            eicu=eicu,
            clif=clif,
            database=database,
            definitions=definitions,
            options=parse_settings(settings or []),
            select=select or [],
            variables=variables,
            threads=threads,
            memory_limit=memory_limit,
            full_refresh=full_refresh,
            partial_input=partial_input,
            replace=replace,
            replace_with_sample=replace_with_sample,
            target=target,
            profiles_dir=profiles_dir,
            schema_prefix=schema_prefix,
            source_schemas=_source_schemas(source_schema or []),
            replace_foreign_tables=replace_foreign_tables,
            references_follow_options=follow if follow or pin else None,
        )
    except BuildError as error:
        if error.result:
            print(error.result, flush=True)
        raise
    except KeyboardInterrupt:
        print("Stopped. Run the same command again to finish the build.", file=sys.stderr)
        raise typer.Exit(130) from None
    print(result)


def _source_schemas(pairs: list[str]) -> dict[str, str]:
    if any("=" not in pair for pair in pairs):
        raise UsageError("--source-schema takes SOURCE=SCHEMA, as in mimiciv_hosp=hosp.")
    return {source.strip(): schema.strip() for source, _, schema in (pair.partition("=") for pair in pairs)}
