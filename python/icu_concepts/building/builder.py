"""`build`: checks the arguments, runs `dbt build`, and sums up what it did."""

import json
import os
import re
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from icu_concepts.building.dbt_process import Arguments, dbt_environment, log_file, run_dbt, sole_build
from icu_concepts.building.dbt_report import Report
from icu_concepts.building.progress import following
from icu_concepts.building.selection import dbt_selectors
from icu_concepts.building.target_build import build_on_target, place_variables
from icu_concepts.building.targets import Target, find_target
from icu_concepts.database.opening import PathLike, check_name, check_unlocked, database_path, reading
from icu_concepts.database.record import read_record
from icu_concepts.errors import IcuConceptsError, UsageError
from icu_concepts.library import catalogue
from icu_concepts.library.macros import Macros
from icu_concepts.library.options import (
    DEFAULT_DEFINITIONS,
    Definitions,
    OptionValue,
    Request,
    definitions_in_words,
    resolve,
)
from icu_concepts.words import counted

_MEMORY_SIZE = re.compile(r"(?=.*[1-9])\d+(\.\d+)? ?[KMGT]i?B", re.IGNORECASE)
_VARIANTS = "follow these definitions. For the paper's, build with --no-references-follow-options"


@dataclass(frozen=True)
class BuildResult:
    """What a build did. As text, it is the command's closing summary."""

    database: Path
    """The DuckDB file. For a target there is none, and this only names the folder of its log."""
    definitions: str
    overrides: dict[str, OptionValue]
    mimic_iv: Path | None
    eicu: Path | None
    """Both folders are None for the made-up sample."""
    rows: dict[str, int]
    """The row count of each concept and reference that this run built."""
    tests_passed: int
    tests_warned: int
    tests_failed: int
    notices: tuple[str, ...]
    seconds: float
    target: str | None = None
    engine: str = "duckdb"
    references_follow_options: bool = False

    def __str__(self) -> str:
        references = sum(model.name in self.rows for model in catalogue.references())
        minutes, seconds = divmod(round(self.seconds), 60)
        default_input = "the made-up sample" if self.engine == "duckdb" else "the target's source tables"
        facts = {
            "Definitions": definitions_in_words(self.definitions, self.overrides, ", with "),
            **({"References": _VARIANTS} if self.references_follow_options else {}),
            "Input": ", ".join(str(path) for path in (self.mimic_iv, self.eicu) if path) or default_input,
            "Tables": f"{counted(len(self.rows) - references, 'concept')}, {counted(references, 'reference')}",
            "Rows": f"{sum(self.rows.values()):,}",
            "Tests": f"{self.tests_passed} passed, {self.tests_warned} warned, {self.tests_failed} failed",
            "Time": f"{minutes} min {seconds} s" if minutes else f"{seconds} s",
            **({"Target": f"{self.target} ({self.engine})"} if self.target else {"File": str(self.database)}),
            **({"Note": self._way_to_default()} if self.definitions != DEFAULT_DEFINITIONS else {}),
        }
        return "\n".join(f"{label:<12} {fact}" for label, fact in facts.items())

    def _way_to_default(self) -> str:
        own = resolve(DEFAULT_DEFINITIONS, self.overrides).overrides
        flags = [f"--definitions {DEFAULT_DEFINITIONS}", *(f"--set {name}={value}" for name, value in own.items())]
        return f"{self.definitions} has known faults. For a new study, build with {' '.join(flags)}"


class BuildError(IcuConceptsError):
    """dbt failed. `result` is set where the only trouble was a failed test."""

    def __init__(self, message: str, result: BuildResult | None = None) -> None:
        super().__init__(message)
        self.result = result


def build(
    mimic_iv: PathLike | None = None,
    *,
    eicu: PathLike | None = None,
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
) -> BuildResult:
    """Build the concepts and references into a DuckDB file or a `target` of your dbt profile, and run their data tests.

    The arguments are the flags of `icu-concepts build`, with `options` for `--set`. `mimic_iv` and `eicu` default to
    MIMIC_IV_DIR and EICU_DIR. With one of them only that database is built, and with neither the made-up sample of
    both. `database` defaults to ICU_CONCEPTS_DATABASE, or else icu_concepts.duckdb.
    Without `definitions` the database keeps its set and options, but for those given; a new one gets `corrected`.
    Raises UsageError for a wrong argument and IcuConceptsError for any other failure, a failed test included.
    """
    started = time.monotonic()
    request = Request(definitions, options or {}, references_follow_options)
    folders = _data_folders({"mimic-iv": mimic_iv, "eicu": eicu})
    selectors = dbt_selectors([select] if isinstance(select, str) else select, datasets=folders)
    variables = {"replace_with_sample": True} if replace_with_sample else {}
    place = place_variables(schema_prefix, source_schemas or {}, replace_foreign_tables)
    settings = _limits(threads, memory_limit) | {_variable(name): str(folder) for name, folder in folders.items()}

    def arguments(further: Mapping[str, Any]) -> list[str]:
        return _arguments(variables | place | dict(further), selectors, full_refresh, threads)

    served = None if target is None else find_target(target, profiles_dir)
    if served:
        _check_target_arguments(served, database, memory_limit, folders)
        path = served.place
        chosen, report, exit_code = build_on_target(served, request, arguments, settings, progress)
        _raise_errors(report, exit_code)
    else:
        if place or profiles_dir:
            raise UsageError(
                "--profiles-dir, --schema-prefix, --source-schema and --replace-foreign-tables need --target."
            )
        path = database_path(database)
        chosen, report = _build_file(path, request, arguments, settings, progress)
    counts = {name: count for name, count in report.row_counts.items() if name in report.built}
    rows = {model.name: counts[model.dbt_name] for model in catalogue.public_models() if model.dbt_name in counts}

    result = BuildResult(
        database=path,
        definitions=chosen.name,
        overrides=chosen.overrides,
        mimic_iv=folders.get("mimic-iv"),
        eicu=folders.get("eicu"),
        rows=rows,
        tests_passed=report.tests["pass"],
        tests_warned=report.tests["warn"],
        tests_failed=report.tests["fail"],
        notices=tuple(report.notices),
        seconds=time.monotonic() - started,
        target=target,
        engine=served.engine if served else "duckdb",
        references_follow_options=chosen.references_follow_options,
    )
    if result.tests_failed:
        skipped = f", so {counted(report.skipped, 'model')} could not be built" if report.skipped else ""
        raise BuildError(f"{counted(result.tests_failed, 'test')} failed{skipped}. The log is {log_file(path)}", result)
    return result


def _build_file(
    path: Path, request: Request, arguments: Arguments, settings: Mapping[str, str], progress: bool
) -> tuple[Definitions, Report]:
    check_name(path)
    report = Report(path)
    with sole_build(path):
        check_unlocked(path)
        chosen = request.on(_held_definitions(path))
        environment = {**dbt_environment(path), **settings, "ICU_CONCEPTS_VERIFY": "1"}
        with following(report, show=progress) as on_event:
            exit_code = run_dbt(arguments(chosen.variables), environment, on_event)
        _raise_errors(report, exit_code)
        with reading(path) as connection:
            record = read_record(connection, path)
    report.row_counts = {name: built.row_count for name, built in record.tables.items()}
    return chosen, report


def _check_target_arguments(
    target: Target, database: PathLike | None, memory_limit: str | None, folders: Mapping[str, Path]
) -> None:
    if database is not None or memory_limit is not None:
        raise UsageError("--database and --memory-limit are for the DuckDB file. A target has its own settings.")
    if folders and target.engine == "postgres":
        raise UsageError(
            "On PostgreSQL the sources are schemas, not folders. Leave out --mimic-iv and --eicu, "
            "unset MIMIC_IV_DIR and EICU_DIR, and see --source-schema."
        )


def _arguments(
    variables: Mapping[str, Any], select: Sequence[str], full_refresh: bool, threads: int | None
) -> list[str]:
    arguments = ["build", "--exclude-resource-type", "unit_test"]
    if variables:
        arguments += ["--vars", json.dumps(variables, sort_keys=True)]
    if threads:
        arguments += ["--threads", str(threads)]
    if select:
        arguments += ["--select", " ".join(select), "--indirect-selection", "cautious"]
        arguments += ["--warn-error-options", json.dumps({"error": ["NoNodesForSelectionCriteria"]})]
    if full_refresh:
        arguments.append("--full-refresh")
    return arguments


def _variable(dataset: str) -> str:
    return str(Macros().call("datasets")[dataset]["variable"])


def _data_folders(given: Mapping[str, PathLike | None]) -> dict[str, Path]:
    folders = {}
    for dataset, argument in given.items():
        if argument == "":  # As from an unset shell variable. It must not pass for a wish to build the sample.
            raise UsageError(f"The name of the folder for --{dataset} is empty.")
        if folder := argument or os.environ.get(_variable(dataset)):
            folders[dataset] = Path(folder).expanduser().resolve()
    return folders


def _limits(threads: int | None, memory_limit: str | None) -> dict[str, str]:
    limits = {}
    if threads is not None:
        if threads < 1:
            raise UsageError(f"The number of threads must be at least 1, not {threads}.")
        limits["ICU_CONCEPTS_THREADS"] = str(threads)
    if memory_limit is not None:
        if not _MEMORY_SIZE.fullmatch(memory_limit):
            raise UsageError(f"The memory limit must be a size such as 4GB or 500MB, not '{memory_limit}'.")
        limits["ICU_CONCEPTS_MEMORY_LIMIT"] = memory_limit
    return limits


def _held_definitions(path: Path) -> Definitions | None:
    """Reading the record also refuses a newer format, before dbt can change anything."""
    if not path.exists():
        return None
    with reading(path) as connection:
        record = read_record(connection, path)
    return record.latest.chosen if record.tables else None


def _raise_errors(report: Report, exit_code: int) -> None:
    if report.unmatched:
        raise UsageError(f"The selector '{report.unmatched}' matches nothing. {catalogue.suggestion(report.unmatched)}")
    if report.errors:
        raise BuildError("\n".join(report.errors))
    if exit_code < 0:
        raise BuildError(f"dbt was killed by signal {-exit_code}. If memory ran out, set a lower memory limit.")
    if exit_code and not report.tests["fail"]:
        cause = report.last_plain_line or f"exit code {exit_code}"
        raise BuildError(f"dbt stopped ({cause}). The log is {log_file(report.database)}")
    if not report.built:
        raise UsageError("The selection holds no table. `icu-concepts list` shows the names.")
