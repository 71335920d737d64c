"""What a build did, or why it failed."""

from dataclasses import dataclass
from pathlib import Path

from icu_concepts.building.dbt_process import log_file
from icu_concepts.building.dbt_report import Report
from icu_concepts.errors import IcuConceptsError, UsageError
from icu_concepts.library import catalogue
from icu_concepts.library.options import DEFAULT_DEFINITIONS, OptionValue, definitions_in_words, resolve
from icu_concepts.words import counted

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
    """All folders are None for the made-up sample."""
    rows: dict[str, int]
    """The row count of each concept and reference that this run built, or found current."""
    tests_passed: int
    tests_warned: int
    tests_failed: int
    notices: tuple[str, ...]
    seconds: float
    target: str | None = None
    engine: str = "duckdb"
    references_follow_options: bool = False
    unchanged: tuple[str, ...] = ()
    """Those of `rows` that were current, and were not made again."""
    clif: Path | None = None
    gaps: tuple[str, ...] = ()
    """What a CLIF site's results lack, and why."""

    def __str__(self) -> str:
        references = sum(model.name in self.rows for model in catalogue.references())
        minutes, seconds = divmod(round(self.seconds), 60)
        default_input = "the made-up sample" if self.engine == "duckdb" else "the target's source tables"
        facts = {
            "Definitions": definitions_in_words(self.definitions, self.overrides, ", with "),
            **({"References": _VARIANTS} if self.references_follow_options else {}),
            "Input": ", ".join(str(path) for path in (self.mimic_iv, self.eicu, self.clif) if path) or default_input,
            "Tables": f"{counted(len(self.rows) - references, 'concept')}, {counted(references, 'reference')}",
            **({"Unchanged": f"{len(self.unchanged)} of these"} if self.unchanged else {}),
            "Rows": f"{sum(self.rows.values()):,}",
            "Tests": f"{self.tests_passed} passed, {self.tests_warned} warned, {self.tests_failed} failed",
            "Time": f"{minutes} min {seconds} s" if minutes else f"{seconds} s",
            **({"Target": f"{self.target} ({self.engine})"} if self.target else {"File": str(self.database)}),
            **({"CLIF": f"\n{'':<13}".join(self.gaps)} if self.gaps else {}),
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


def raise_errors(report: Report, exit_code: int) -> None:
    if report.unmatched:
        raise UsageError(f"The selector '{report.unmatched}' matches nothing. {catalogue.suggestion(report.unmatched)}")
    if report.errors:
        raise BuildError("\n".join(report.errors))
    if exit_code < 0:
        raise BuildError(f"dbt was killed by signal {-exit_code}. If memory ran out, set a lower memory limit.")
    if exit_code and not report.count_tests("fail"):
        cause = report.last_plain_line or f"exit code {exit_code}"
        raise BuildError(f"dbt stopped ({cause}). The log is {log_file(report.database)}")
    if not report.built:
        raise UsageError("The selection holds no table. `icu-concepts list` shows the names.")
