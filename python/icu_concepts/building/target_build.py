"""Runs a build on a target of the user's profile, such as PostgreSQL or Spark."""

import os
import sys
from typing import TextIO

from icu_concepts.building.dbt_process import Event, dbt_environment, log_file, run_dbt, sole_build
from icu_concepts.building.dbt_report import Report
from icu_concepts.building.progress import following
from icu_concepts.building.renewing import Run, run_with_renewals
from icu_concepts.building.targets import Target
from icu_concepts.inputs.files import inputs_named_in
from icu_concepts.library.options import FOLLOW_OPTIONS, Definitions, Request, recorded
from icu_concepts.paths import PROJECT_ROOT


def build_on_target(target: Target, request: Request, run: Run, progress: bool) -> tuple[Definitions, Report, int]:
    """Only dbt can look into a server. It stops, having changed nothing, where the run must be told more.

    It then has to start again, since it fixes its vars, and with them its models, before it connects.
    """
    with sole_build(target.place, inputs_named_in(run.settings)):
        log_file(target.place).parent.mkdir(exist_ok=True)
        with log_file(target.place).open("w", encoding="utf-8") as log:

            def attempt(wanted: Run) -> tuple[Report, int]:
                return run_with_renewals(wanted, lambda each: _start(target, each, progress, log))

            chosen = request.on(None)
            report, exit_code = attempt(run.with_options(request.variables))
            if held := report.held_variables:
                chosen = request.on(recorded(held["definitions"], held, FOLLOW_OPTIONS in held))
                report, exit_code = attempt(run.with_options(chosen.variables))
            again, code, left_out, errors = report, exit_code, [], [*report.errors]
            while again.absent.get("may_be_left_out"):
                left_out.append("{title} was left out: there is none in {place}.".format(**again.absent))
                run = run.without(again.absent["dataset"])
                again, code = attempt(run.with_options(chosen.variables))
                errors += again.errors if again.absent else []
            if left_out and not again.absent and not again.unmatched and (again.built or again.errors):
                again.notices[:0] = left_out
                if progress:
                    print(*left_out, sep="\n", file=sys.stderr)
                return chosen, again, code
            report.errors = errors
    return chosen, report, exit_code


def _start(target: Target, run: Run, progress: bool, log: TextIO) -> tuple[Report, int]:
    environment = {
        # A profile may read any variable, such as DBT_ENV_SECRET_PASSWORD; those that it names are passed on.
        **{name: value for name, value in os.environ.items() if name in target.variables},
        **dbt_environment(target.place),
        **run.environment,
        "DBT_PROFILES_DIR": str(target.folder),
        "DBT_PROJECT_DIR": str(PROJECT_ROOT),
        # dbt's own log would keep what an error quotes of the profile.
        "DBT_LOG_LEVEL_FILE": "none",
    }
    report = Report(target.place, hide=target.hide, notices=[*run.notices])
    with following(report, show=progress) as on_event:

        def logged(event: Event) -> None:
            print(target.hide(event.message), file=log, flush=True)
            on_event(event)

        words = [*run.arguments, f"--profile={target.profile}", f"--target={target.name}"]
        return report, run_dbt(words, environment, logged, folder=target.place.parent)
