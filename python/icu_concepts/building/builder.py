"""`build`: checks the arguments, runs `dbt build`, and sums up what it did."""

import sys
import time
from collections.abc import Mapping, Sequence

from icu_concepts.building.arguments import check_target_arguments, data_folders, limits, place_variables
from icu_concepts.building.dbt_process import log_file
from icu_concepts.building.file_build import build_file
from icu_concepts.building.own_variables import read_own_variables
from icu_concepts.building.renewing import Run
from icu_concepts.building.result import BuildError, BuildResult, raise_errors
from icu_concepts.building.selection import dbt_selectors
from icu_concepts.building.target_build import build_on_target
from icu_concepts.building.targets import find_target
from icu_concepts.building.unused_variables import unused_rows
from icu_concepts.database.opening import PathLike, database_path
from icu_concepts.errors import UsageError
from icu_concepts.library import catalogue
from icu_concepts.library.datasets import datasets
from icu_concepts.library.macros import Macros
from icu_concepts.library.options import OptionValue, Request
from icu_concepts.library.sources import source_tables
from icu_concepts.words import counted


def build(
    mimic_iv: PathLike | None = None,
    *,
    eicu: PathLike | None = None,
    clif: PathLike | None = None,
    database: PathLike | None = None,
    definitions: str | None = None,
    options: Mapping[str, OptionValue] | None = None,
    select: str | Sequence[str] = (),
    threads: int | None = None,
    memory_limit: str | None = None,
    full_refresh: bool = False,
    replace_with_sample: bool = False,
    progress: bool = True,
    target: str | None = None,
    profiles_dir: PathLike | None = None,
    schema_prefix: str | None = None,
    source_schemas: Mapping[str, str] | None = None,
    replace_foreign_tables: bool = False,
    references_follow_options: bool | None = None,
    replace: bool = False,
    partial_input: bool = False,
    variables: PathLike | None = None,
) -> BuildResult:
    """Build the concepts and references into a DuckDB file or a `target` of your dbt profile, and run their data tests.

    The arguments are the flags of `icu-concepts build`, with `options` for `--set`. `mimic_iv`, `eicu` and `clif`
    default to MIMIC_IV_DIR, EICU_DIR and CLIF_DIR. The databases whose folders are given are built, and with none the
    made-up sample of all three. `database` defaults to ICU_CONCEPTS_DATABASE, or else icu_concepts.duckdb.
    Without `definitions` the database keeps its set and options, but for those given; a new one gets `corrected`.
    Without `variables`, a CSV file of your own rows for study.measurements, it keeps those that it has.
    Raises UsageError for a wrong argument and IcuConceptsError for any other failure, a failed test included.
    """
    started = time.monotonic()
    request = Request(definitions, options or {}, references_follow_options)
    folders = data_folders({"mimic-iv": mimic_iv, "eicu": eicu, "clif": clif})
    selectors = dbt_selectors([select] if isinstance(select, str) else select, datasets=folders)
    allowed = {"replace": replace, "replace_with_sample": replace_with_sample, "partial_input": partial_input}
    dbt_vars: dict[str, object] = {name: True for name, is_allowed in allowed.items() if is_allowed}
    if variables is not None:
        dbt_vars["own_variables"] = read_own_variables(variables)
        # That table is where the database keeps them.
        selectors += dbt_selectors(["study.variables"] if selectors else [])
    place = place_variables(schema_prefix, source_schemas or {}, replace_foreign_tables)
    settings = limits(threads, memory_limit)
    settings |= {datasets()[name].variable: str(folder) for name, folder in folders.items()}
    run = Run(dbt_vars | place, selectors, settings | {"ICU_CONCEPTS_REPORT_RECORD": "1"}, full_refresh, threads)

    served = None if target is None else find_target(target, profiles_dir)
    if served:
        check_target_arguments(served, database, memory_limit, folders)
        path = served.place
        chosen, report, exit_code = build_on_target(served, request, run, progress)
        raise_errors(report, exit_code)
    else:
        if place or profiles_dir:
            raise UsageError(
                "--profiles-dir, --schema-prefix, --source-schema and --replace-foreign-tables need --target."
            )
        path = database_path(database)
        chosen, report = build_file(path, request, run, progress)
        if variables is not None and "study_measurements" in report.built:
            warnings = unused_rows(path)
            report.notices += warnings
            if progress and warnings:
                print(*warnings, sep="\n", file=sys.stderr)
    counts = {name: count for name, count in report.row_counts.items() if name in report.built}
    rows = {model.name: counts[model.dbt_name] for model in catalogue.public_models() if model.dbt_name in counts}
    is_sample = not folders and (served is None or served.engine == "duckdb")
    sources = [table.node for table in source_tables().values()]
    gaps = [] if is_sample else Macros().call("gaps_of_export", sources, counts, chosen.values["clif_timezone"])

    result = BuildResult(
        database=path,
        definitions=chosen.name,
        overrides=chosen.overrides,
        mimic_iv=folders.get("mimic-iv"),
        eicu=folders.get("eicu"),
        clif=folders.get("clif"),
        gaps=tuple(gaps),
        rows=rows,
        tests_passed=report.count_tests("pass"),
        tests_warned=report.count_tests("warn"),
        tests_failed=report.count_tests("fail"),
        notices=tuple(report.notices),
        seconds=time.monotonic() - started,
        target=target,
        engine=served.engine if served else "duckdb",
        references_follow_options=chosen.references_follow_options,
        unchanged=tuple(model.name for model in catalogue.public_models() if model.dbt_name in report.unchanged),
    )
    if result.tests_failed:
        skipped = f", so {counted(len(report.skipped), 'model')} could not be built" if report.skipped else ""
        raise BuildError(f"{counted(result.tests_failed, 'test')} failed{skipped}. The log is {log_file(path)}", result)
    return result
