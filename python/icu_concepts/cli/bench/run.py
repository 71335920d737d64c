"""`icu-concepts bench run`."""

import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any

import typer

from icu_concepts.errors import IcuConceptsError, UsageError


def _repeatable(flag: str, metavar: str, meaning: str) -> Any:
    return typer.Option(flag, metavar=metavar, help=f"{meaning} May be repeated.")


def command(
    prepared: Annotated[Path, typer.Argument(metavar="PREPARED", help="The folder that `bench prepare` wrote.")],
    model: Annotated[str, typer.Option(metavar="NAME", help="The model. A preset passes it on to the agent.")],
    preset_name: Annotated[
        str | None, typer.Option("--preset", metavar="NAME", help="claude-code, codex, or a preset file of your own.")
    ] = None,
    agent: Annotated[
        str | None,
        typer.Option(metavar="COMMAND", help="Or a shell command that reads the instruction and writes output.csv."),
    ] = None,
    out: Annotated[Path, typer.Option(metavar="CAMPAIGN", help="A new folder for the results.")] = Path("campaign"),
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Print what would run, and call no model.")] = False,
    reasoning_effort: Annotated[
        str | None,
        typer.Option("--effort", "--reasoning-effort", metavar="LEVEL", help="A preset passes it on to the agent."),
    ] = None,
    program: Annotated[
        str | None, typer.Option(metavar="PATH", help="The preset's program, if it is not the one on the PATH.")
    ] = None,
    tasks: Annotated[list[str] | None, _repeatable("--task", "TASK", "Run only this prepared task.")] = None,
    conditions: Annotated[list[str] | None, _repeatable("--condition", "NAME", "Run only this condition.")] = None,
    schemas: Annotated[list[str] | None, _repeatable("--schema", "NAME", "Run only this schema.")] = None,
    trials: Annotated[int, typer.Option(metavar="N", help="Runs of each task, condition and schema.")] = 5,
    time_limit: Annotated[float, typer.Option(metavar="SECONDS", help="For each run.")] = 1800,
    retries: Annotated[
        int, typer.Option(metavar="N", help="Further attempts after a time-out, a non-zero exit or no answer.")
    ] = 0,
    hosts: Annotated[
        list[str] | None, _repeatable("--allow-host", "HOST[:PORT]", "A model provider that the agent may reach.")
    ] = None,
    mounts: Annotated[list[Path] | None, _repeatable("--mount", "PATH", "Show this to the agent, read-only.")] = None,
    variables: Annotated[list[str] | None, _repeatable("--env", "NAME", "Pass this variable to the agent.")] = None,
    skills_folder: Annotated[
        str | None,
        typer.Option(metavar="DIR", help="Where the agent looks for skills. Default: the preset's, or .agents/skills."),
    ] = None,
    agent_version: Annotated[str | None, typer.Option(metavar="TEXT", help="For the record.")] = None,
    routing: Annotated[
        str | None, typer.Option(metavar="TEXT", help="How the model is reached, for the record.")
    ] = None,
    resume: Annotated[bool, typer.Option("--resume", help="Finish a campaign that was stopped.")] = False,
    no_sandbox: Annotated[
        bool, typer.Option("--no-sandbox", help="Give the agent all your files and network. Not publishable.")
    ] = False,
) -> None:
    """Run an agent on prepared tasks, each run in a sandbox.

    Exits with 0 once every run has a score, however low. Stops with 1 at a missing program, a refused key or an
    exhausted rate limit, after which --resume goes on.
    """
    from icu_concepts.bench.prepared import read_prepared
    from icu_concepts.bench.running import summaries
    from icu_concepts.bench.running.installation import with_preset
    from icu_concepts.bench.running.matrix import run_campaign
    from icu_concepts.bench.running.plan import SKILLS_FOLDER, Plan, declared_program, select
    from icu_concepts.bench.running.preset import read_preset

    if (agent is None) == (preset_name is None):
        raise UsageError("Give either --preset, such as claude-code or codex, or your own command as --agent.")
    if program and not preset_name:
        raise UsageError("--program goes with --preset. With --agent, the command names the program.")
    preset = None if preset_name is None else read_preset(preset_name)
    if skills_folder is None:
        skills_folder = preset.skills_folder if preset else SKILLS_FOLDER
    plan = Plan(
        agent=preset.program if preset else str(agent),
        model=model,
        trials=trials,
        time_limit_seconds=time_limit,
        retries=retries,
        hosts=hosts or (),
        mounts=mounts or (),
        variables=variables or (),
        skills_folder=skills_folder,
        sandboxed=not no_sandbox,
        agent_version=agent_version,
        routing=routing,
        reasoning_effort=reasoning_effort,
    )
    inputs, out = read_prepared(prepared.expanduser()), out.expanduser()
    settings = select(inputs, task=tasks or (), condition=conditions or (), schema=schemas or ())
    obstacles: list[str] = []
    if preset:
        plan, obstacles = with_preset(plan, preset, program or (declared_program(out) if resume else None))
    if obstacles and not dry_run:
        raise IcuConceptsError(" ".join(["Nothing was run.", *obstacles]))
    for caution in summaries.cautions(plan, settings):
        print(caution, file=sys.stderr, flush=True)
    if dry_run:
        _print(summaries.before(out, plan, settings, preset=preset, obstacles=obstacles, resume=resume))
    else:
        _print(summaries.after(out, plan, run_campaign(inputs, out, plan, settings, resume=resume)))


def _print(facts: Mapping[str, object]) -> None:
    for label, fact in facts.items():
        for position, line in enumerate(fact if isinstance(fact, list) else [fact]):
            print(f"{'' if position else label:<13} {line}")
