"""The checks that must all pass before a campaign starts. docs/bench/preflight.md lists them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from icu_concepts.bench.preflight import databases, references, surroundings, texts
from icu_concepts.bench.prepared import Prepared


@dataclass(frozen=True)
class Check:
    name: str
    problems: list[str]
    left_out: str | None = None
    """What was not checked, and why."""

    def __str__(self) -> str:
        verdict = "FAILED" if self.problems else "passed"
        heading = f"{verdict}  {self.name}" + (f" ({self.left_out})" if self.left_out else "")
        return "\n        ".join([heading, *self.problems])


def preflight(
    prepared: Prepared | None,
    *,
    campaign: Path | None,
    hosts: Sequence[str],
    mounts: Sequence[Path],
    resume: bool,
    sandboxed: bool,
    self_score: bool = False,
) -> list[Check]:
    """Without `prepared`, the five checks that need no data, on the texts that `prepare` would write."""
    no_canary = None if prepared and sandboxed else "without the canary, which needs prepared inputs and the sandbox"
    checks = [
        _check("Instructions", texts.instruction_problems(prepared)),
        _check("Skills", texts.skill_problems(prepared)),
        _check("Operational specs", texts.spec_problems(prepared)),
        _check("Isolation", surroundings.isolation_problems(prepared, campaign, hosts, mounts, sandboxed), no_canary),
        _check(
            "Results folder", surroundings.folder_problems(campaign, resume), None if campaign else "none was named"
        ),
    ]
    if prepared:
        checks += [
            _check("Solver databases", databases.native_problems(prepared)),
            _check("References", references.reference_problems(prepared, self_score)),
            _check("Transformed schemas", databases.transformed_problems(prepared)),
        ]
    return checks


def _check(name: str, problems: Iterable[str], left_out: str | None = None) -> Check:
    return Check(name, list(dict.fromkeys(problems)), left_out)
