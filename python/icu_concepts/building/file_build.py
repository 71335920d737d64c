"""Runs a build into a DuckDB file."""

from collections.abc import Mapping
from pathlib import Path

from icu_concepts.building.dbt_process import Arguments, dbt_environment, run_dbt, sole_build
from icu_concepts.building.dbt_report import Report
from icu_concepts.building.progress import following
from icu_concepts.building.result import raise_errors
from icu_concepts.database.opening import check_name, check_unlocked, reading
from icu_concepts.database.overwriting import check_outputs
from icu_concepts.database.record import read_record
from icu_concepts.inputs.files import inputs_named_in
from icu_concepts.library.options import Definitions, Request


def build_file(
    path: Path, request: Request, arguments: Arguments, settings: Mapping[str, str], progress: bool
) -> tuple[Definitions, Report]:
    check_name(path)
    inputs = inputs_named_in(settings)
    check_outputs([path], inputs, is_build=True)
    report = Report(path)
    with sole_build(path, inputs):
        check_unlocked(path)
        chosen = request.on(_held_definitions(path))
        environment = {**dbt_environment(path), **settings}
        with following(report, show=progress) as on_event:
            exit_code = run_dbt(arguments(chosen.variables), environment, on_event)
        raise_errors(report, exit_code)
        with reading(path) as connection:
            record = read_record(connection, path)
    report.row_counts = {name: built.row_count for name, built in record.tables.items()}
    return chosen, report


def _held_definitions(path: Path) -> Definitions | None:
    """Reading the record also refuses a newer format, before dbt can change anything."""
    if not path.exists():
        return None
    with reading(path) as connection:
        record = read_record(connection, path)
    return record.latest.chosen if record.tables else None
