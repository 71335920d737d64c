"""Finds a preset's program on this machine, and makes the plan that starts it."""

import os
import re
import shutil
import sys
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from icu_concepts.bench.running.plan import Plan
from icu_concepts.bench.running.preset import PROGRAM, PYTHON, Preset
from icu_concepts.bench.running.probe import probe
from icu_concepts.bench.running.sandbox import Sandbox
from icu_concepts.errors import IcuConceptsError

_INTERPRETER = re.compile(rb"#! *\S*/env +(?:-S +)?([\w.-]+)")
_HAS_DUCKDB = "python3 -c 'import duckdb' || duckdb --version"


class Prospect(NamedTuple):
    plan: Plan
    obstacles: list[str]
    """What would make every run fail."""


def with_preset(plan: Plan, preset: Preset, program: str | None = None) -> Prospect:
    """The plan's own mounts, hosts and variables are added to the preset's. `program` replaces the preset's."""
    obstacles = []
    own = str(preset.path(preset.program)) if "/" in preset.program else preset.program
    wanted = os.path.expanduser(program or own)  # noqa: PTH111 - Path would drop a leading ./
    start, installed = _installation(wanted)
    if not start:
        obstacles.append(f"The program {wanted} was not found. Install it, or give its path with --program.")
    has_key = bool(os.environ.get(preset.key, "").strip())
    if preset.key and not has_key:
        obstacles.append(f"{preset.key} is not set. Export your key under that name.")
    if preset.refuses_root and not plan.sandboxed and os.geteuid() == 0:
        obstacles.append(f"{preset.program} refuses to work as root. Use the sandbox, or another account.")
    named = {PROGRAM: installed, PYTHON: _own_python()}
    mounts = [path for mount in preset.mounts for path in named.get(mount, [preset.path(mount)])]
    effort = preset.effort(plan.reasoning_effort)
    plan = replace(
        plan,
        preset=preset.name,
        program=start[-1] if start else None,
        agent=preset.command(start or [wanted], preset.arguments, plan.model, effort),
        reasoning_effort=effort,
        # The user's come first, and so does a Python among them on the PATH.
        mounts=[*plan.mounts, *mounts],
        hosts=[*plan.hosts, *(preset.hosts if plan.sandboxed else ())],
        variables=[*plan.variables, *([preset.key] if has_key else [])],
    )
    try:
        return Prospect(_tried_out(plan, preset, start) if start else plan, obstacles)
    except IcuConceptsError as error:
        return Prospect(plan, [*obstacles, str(error)])


def _installation(wanted: str) -> tuple[list[str], list[Path]]:
    """The words that start the program, and the files that it needs. Nothing if it is not there."""
    if not (found := shutil.which(wanted)):
        return [], []
    program = Path(found).resolve()
    files = [_npm_package(program) or program]
    with program.open("rb") as content:
        named = _INTERPRETER.match(content.read(200))
    if named and (interpreter := shutil.which(named[1].decode())):
        # Version managers put a link to its folder on the PATH, and another in each shell.
        steady = Path(interpreter).parent.resolve() / Path(interpreter).name
        return [str(steady), str(program)], [*files, steady]
    return [str(program)], files


def _npm_package(program: Path) -> Path | None:
    """For @scope/name, the whole scope: the binary for this platform is a package of its own."""
    return next((folder for folder in reversed(program.parents) if folder.parent.name == "node_modules"), None)


def _own_python() -> list[Path]:
    """It has DuckDB. The system's is in the sandbox already."""
    return [] if sys.prefix in ("/usr", "/usr/local") else [Path(sys.prefix)]


def _tried_out(plan: Plan, preset: Preset, start: list[str]) -> Plan:
    """With the agent's version. It is asked where the agent will run, but without the key or a network."""
    sandbox = Sandbox(plan.mounts) if plan.sandboxed else None
    if probe(_HAS_DUCKDB, sandbox, plan.mounts).exit_code != 0:
        raise IcuConceptsError("The agent would have no DuckDB. Give --mount a Python environment that has it.")
    if not preset.version_arguments:
        return plan
    answer = probe(preset.command(start, preset.version_arguments, plan.model, None), sandbox, plan.mounts)
    if answer.exit_code != 0 or not answer.stdout:
        said = f" It said: {' '.join(answer.stderr)[-300:]}" if answer.stderr else ""
        raise IcuConceptsError(
            f"{start[-1]} gave no version where the agent will run. "
            f"Give --mount what else it needs or, if it is only a launcher, --program the program itself.{said}"
        )
    return replace(plan, agent_version=plan.agent_version or answer.stdout[0].strip())
