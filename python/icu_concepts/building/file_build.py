"""Runs a build into a DuckDB file."""

from pathlib import Path

from icu_concepts.building.dbt_process import dbt_environment, run_dbt, sole_build
from icu_concepts.building.dbt_report import Report
from icu_concepts.building.last_build import given_to, read_last_build, write_last_build
from icu_concepts.building.progress import following
from icu_concepts.building.renewing import Run, run_with_renewals
from icu_concepts.building.result import raise_errors
from icu_concepts.database.opening import check_name, check_unlocked, reading
from icu_concepts.database.overwriting import check_outputs
from icu_concepts.database.record import Record, read_record
from icu_concepts.inputs.files import inputs_named_in
from icu_concepts.library.options import Definitions, Request


def build_file(path: Path, request: Request, run: Run, progress: bool) -> tuple[Definitions, Report]:
    started: list[Run] = []

    def start(wanted: Run) -> tuple[Report, int]:
        started.append(wanted)
        report = Report(path, notices=[*wanted.notices])
        with following(report, show=progress) as on_event:
            return report, run_dbt(wanted.arguments, {**dbt_environment(path), **wanted.environment}, on_event)

    check_name(path)
    inputs = inputs_named_in(run.settings)
    check_outputs([path], inputs, is_build=True)
    with sole_build(path, inputs):
        check_unlocked(path)
        record = _record(path)
        held = record.latest.chosen if record.tables else None
        chosen = request.on(held)
        given = given_to(run, record, chosen)
        last = None if run.full_refresh else read_last_build(path, given)
        if last and chosen == held:
            report = last.report(path)
            with following(report, show=progress):
                return chosen, report

        wanted = last.narrowed(run, record, chosen) if last else run
        report, exit_code = run_with_renewals(wanted.with_options(chosen.variables), start)
        raise_errors(report, exit_code)
        if last:
            last.complete(report)
        # A run that took in another database has tables that the same command could not select by name.
        if not exit_code and (started[-1].settings, started[-1].variables) == (run.settings, run.variables):
            write_last_build(report, given)
    return chosen, report


def _record(path: Path) -> Record:
    """Reading it also refuses a newer format, before dbt can change anything."""
    if not path.exists():
        return Record(path, {})
    with reading(path) as connection:
        return read_record(connection, path)
