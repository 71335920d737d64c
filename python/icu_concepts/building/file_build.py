"""Runs a build into a DuckDB file."""

from pathlib import Path

from icu_concepts.building.dbt_process import dbt_environment, run_dbt, sole_build
from icu_concepts.building.dbt_report import Report
from icu_concepts.building.progress import following
from icu_concepts.building.renewing import Run, run_with_renewals
from icu_concepts.building.result import raise_errors
from icu_concepts.database.opening import check_name, check_unlocked, reading
from icu_concepts.database.overwriting import check_outputs
from icu_concepts.database.record import read_record
from icu_concepts.inputs.files import inputs_named_in
from icu_concepts.library.options import Definitions, Request


def build_file(path: Path, request: Request, run: Run, progress: bool) -> tuple[Definitions, Report]:
    def start(wanted: Run) -> tuple[Report, int]:
        report = Report(path, notices=[*wanted.notices])
        with following(report, show=progress) as on_event:
            return report, run_dbt(wanted.arguments, {**dbt_environment(path), **wanted.settings}, on_event)

    check_name(path)
    inputs = inputs_named_in(run.settings)
    check_outputs([path], inputs, is_build=True)
    with sole_build(path, inputs):
        check_unlocked(path)
        chosen = request.on(_held_definitions(path))
        report, exit_code = run_with_renewals(run.with_variables(chosen.variables), start)
    raise_errors(report, exit_code)
    return chosen, report


def _held_definitions(path: Path) -> Definitions | None:
    """Reading the record also refuses a newer format, before dbt can change anything."""
    if not path.exists():
        return None
    with reading(path) as connection:
        record = read_record(connection, path)
    return record.latest.chosen if record.tables else None
