"""Spares the start of dbt where nothing has changed since a build that passed, and its tests where only options have.

This only ever vouches for files that nobody has touched. Whatever else has happened, dbt judges table by table.
"""

import json
import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import asdict, dataclass, replace
from pathlib import Path

from icu_concepts.building.dbt_process import work_folder
from icu_concepts.building.dbt_report import Report
from icu_concepts.building.renewing import Run
from icu_concepts.database.access import Access
from icu_concepts.database.hashes import facts_sha256
from icu_concepts.database.record import SAMPLE, Record
from icu_concepts.inputs.files import input_files, inputs_named_in
from icu_concepts.library.datasets import datasets
from icu_concepts.library.options import Definitions
from icu_concepts.paths import PROJECT_ROOT

_PROJECT = ("dbt_project.yml", "profiles.yml", "macros", "models", "sample", "seeds", "tests")
_SAID_BY_EVERY_RUN = re.compile(r"Warning: \d+ tables? (is|are) outdated")


@dataclass(frozen=True)
class LastBuild:
    circumstances: str
    """A hash of the database as that build left it, and of all that the build was given but its options."""
    rows: dict[str, int]
    """Of each table that it selected, by dbt name."""
    tests: dict[str, str]
    warnings: list[str]

    def report(self, database: Path) -> Report:
        tables = list(self.rows)
        return Report(
            database, built=tables, unchanged=tables, row_counts=self.rows, tests=self.tests, notices=self.warnings
        )

    def narrowed(self, run: Run, record: Record, chosen: Definitions) -> Run:
        """Selects the tables that depend on a changed option. Were one missed, dbt would ask for it."""
        held = record.latest.chosen.values
        changed = {name for name, value in chosen.values.items() if value != held[name]}
        tables = [
            name
            for name, built in record.tables.items()
            if name in self.rows
            and changed & {*built.options_used}
            and (chosen.references_follow_options or not built.serves_references)
        ]
        # Only a run that selects a table writes the new options into the record.
        return replace(run, selectors=tables or list(self.rows)[:1], notices=self._warnings_beside(tables))

    def complete(self, report: Report) -> None:
        """Adds to the report of a narrowed run what it left out."""
        left_out = [name for name in self.rows if name not in report.built and name not in report.skipped]
        report.notices = list(dict.fromkeys([*self._warnings_beside(report.built), *report.notices]))
        report.built += left_out
        report.unchanged += left_out
        report.tests = self.tests | report.tests

    def _warnings_beside(self, tables: Collection[str]) -> list[str]:
        """Those that a run of these tables leaves standing. A test's warning begins with its table."""
        return [line for line in self.warnings if line.split()[1] not in tables and not _SAID_BY_EVERY_RUN.match(line)]


def given_to(run: Run, record: Record, chosen: Definitions) -> str:
    """A hash of the selection, the project and the inputs. Take it before dbt reads them."""
    held = {datasets()[dataset].variable: place for dataset, place in record.inputs.items() if place != SAMPLE}
    inputs = inputs_named_in({**held, **run.settings})
    project = (file for part in _PROJECT for file in (PROJECT_ROOT / part, *(PROJECT_ROOT / part).rglob("*")))
    return facts_sha256(
        {
            "selectors": run.selectors,
            "variables": run.variables,
            "named": inputs_named_in(run.settings),
            "references_follow_options": chosen.references_follow_options,
            "files": _stamps([*project, *(file for place in inputs for file in input_files(place))]),
            "withheld": Access(*inputs).umask(record.path.parent),
        }
    )


def read_last_build(database: Path, given: str) -> LastBuild | None:
    """None unless it was given the same, and the database is as it left it."""
    try:
        last = LastBuild(**json.loads(_file(database).read_bytes()))
    except (OSError, ValueError, TypeError):
        return None
    return last if last.circumstances == _circumstances(database, given) else None


def write_last_build(report: Report, given: str) -> None:
    last = LastBuild(
        circumstances=_circumstances(report.database, given),
        rows={name: report.row_counts[name] for name in report.built},
        tests=report.tests,
        warnings=[line for line in report.notices if line.startswith("Warning: ")],
    )
    file = _file(report.database)
    file.write_text(json.dumps(asdict(last)), encoding="utf-8")
    Access(report.database).narrow([file])


def _file(database: Path) -> Path:
    return work_folder(database) / "last_build.json"


def _circumstances(database: Path, given: str) -> str:
    return facts_sha256({"given": given, "database": _stamps(input_files(database))})


def _stamps(files: Iterable[Path]) -> Mapping[str, tuple[int, int, int]]:
    """The last of the three changes with any write, even one that puts the file's size and time back."""
    found = {str(file): file.stat() for file in files if file.is_file()}
    return {name: (each.st_size, each.st_mtime_ns, each.st_ctime_ns) for name, each in found.items()}
