"""`icu-concepts bench run`."""

import sys
from collections import Counter
from pathlib import Path
from typing import Annotated, Any

import typer


def _repeatable(flag: str, metavar: str, meaning: str) -> Any:
    return typer.Option(flag, metavar=metavar, help=f"{meaning} May be repeated.")


def command(
    prepared: Annotated[Path, typer.Argument(metavar="PREPARED", help="The folder that `bench prepare` wrote.")],
    out: Annotated[Path, typer.Option(metavar="CAMPAIGN", help="A new folder for the results.")],
    agent: Annotated[
        str, typer.Option(metavar="COMMAND", help="A shell command that reads the instruction and writes output.csv.")
    ],
    model: Annotated[str, typer.Option(metavar="NAME", help="The model's name, for the record.")],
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
        str, typer.Option(metavar="DIR", help="Where the agent looks for skills, within its working folder.")
    ] = ".agents/skills",
    agent_version: Annotated[str | None, typer.Option(metavar="TEXT", help="For the record.")] = None,
    routing: Annotated[
        str | None, typer.Option(metavar="TEXT", help="How the model is reached, for the record.")
    ] = None,
    reasoning_effort: Annotated[str | None, typer.Option(metavar="TEXT", help="For the record.")] = None,
    resume: Annotated[bool, typer.Option("--resume", help="Finish a campaign that was stopped.")] = False,
    no_sandbox: Annotated[
        bool, typer.Option("--no-sandbox", help="Give the agent all your files and network. Not publishable.")
    ] = False,
) -> None:
    """Run an agent on prepared tasks, each run in a sandbox. Exits with 0 once every run has a score, however low."""
    from icu_concepts.bench.campaign import canonical
    from icu_concepts.bench.prepared import read_prepared
    from icu_concepts.bench.running.matrix import run_campaign
    from icu_concepts.bench.running.plan import Plan, select
    from icu_concepts.database.record import SAMPLE

    plan = Plan(
        agent=agent,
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
    inputs = read_prepared(prepared.expanduser())
    settings = select(inputs, task=tasks or (), condition=conditions or (), schema=schemas or ())
    goes_outside = no_sandbox or any(host.is_provider for host in plan.allowed_hosts)
    if goes_outside and any(setting.reference.input != SAMPLE for setting in settings):
        _tell("The agent can send rows to its provider. PhysioNet's terms restrict that for credentialed data.")
    attempts = run_campaign(inputs, out, plan, settings, resume=resume, tell=_tell)
    runs = canonical(attempts)
    failures = Counter(run.failure for run in runs if run.failure)
    facts = {
        "Campaign": out,
        "Runs": len(runs),
        "Superseded": len(attempts) - len(runs),
        "Failed": ", ".join(f"{count} ({failure})" for failure, count in failures.most_common()) or 0,
        "To review": sum(bool(run.lint_findings or run.same_bytes_as_reference) for run in runs),
        "Publishable": f"no: {plan.not_publishable_because}" if plan.not_publishable_because else "yes",
    }
    print("\n".join(f"{label:<12} {fact}" for label, fact in facts.items()))


def _tell(message: str) -> None:
    print(message, file=sys.stderr, flush=True)
