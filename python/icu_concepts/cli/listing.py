"""`icu-concepts list`."""

import json
import shutil
import sys
import textwrap
from collections.abc import Sequence
from dataclasses import asdict
from typing import Annotated, Any

import typer

from icu_concepts.cli.flags import JsonFlag
from icu_concepts.errors import UsageError
from icu_concepts.library import catalogue
from icu_concepts.library.options import DEFAULT_DEFINITIONS, definition_sets, options
from icu_concepts.tasks import Task, tasks
from icu_concepts.terminal import aligned


def command(
    show_options: Annotated[bool, typer.Option("--options", help="List the options and definitions sets.")] = False,
    show_tasks: Annotated[bool, typer.Option("--tasks", help="List the benchmark's tasks.")] = False,
    as_json: JsonFlag = False,
) -> None:
    """List the concepts and references, the options, or the tasks. Needs no database."""
    if show_options and show_tasks:
        raise UsageError("Give --options or --tasks, not both.")
    if show_tasks and as_json:
        print(json.dumps([_task_json(task) for task in tasks().values()], indent=2, default=float))
    elif show_tasks:
        _print_tasks()
    elif as_json:
        print(json.dumps(_options_json() if show_options else _models_json(), indent=2))
    elif show_options:
        _print_options()
    else:
        _print_models()


def _models_json() -> list[dict[str, Any]]:
    return [
        {
            "name": model.name,
            "kind": model.kind,
            "schema": model.schema,
            "table": model.table,
            "description": model.description,
            "grain": model.grain,
            "key": model.key,
            "skill": model.skill,
            "path": model.path.as_posix(),
            "columns": [asdict(column) for column in model.columns],
        }
        for model in catalogue.public_models()
    ]


def _options_json() -> dict[str, Any]:
    return {"definitions": definition_sets(), "options": [asdict(option) for option in options().values()]}


def _task_json(task: Task) -> dict[str, Any]:
    return {
        "name": task.name,
        "family": task.family,
        "mode": task.mode,
        "reference": task.reference.name,
        "withheld": task.withheld,
        "skills": task.skills,
        **asdict(task.contract),
    }


def _print_tasks() -> None:
    rows = [
        (
            task.name,
            task.mode,
            task.reference.name,
            ", ".join(task.contract.key),
            str(task.contract.coverage_threshold),
            str(task.contract.match_threshold),
            ", ".join(task.contract.scored),
        )
        for task in tasks().values()
    ]
    _print_rows(("task", "mode", "reference", "key", "coverage", "match", "scored"), rows)


def _print_models() -> None:
    header = ("name", "table", "one row per", "key", "skill", "model")
    rows = [
        (model.name, model.relation, model.grain, ", ".join(model.key) or "-", model.skill or "-", str(model.path))
        for model in catalogue.public_models()
    ]
    _print_rows(header, rows)


def _print_rows(header: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    """One line for each row, which suits grep; on a terminal too narrow for that, one block for each."""
    lines = aligned([header, *rows])
    if not sys.stdout.isatty() or max(map(len, lines)) <= shutil.get_terminal_size().columns:
        print(*lines, sep="\n")
        return
    for name, *facts in rows:
        _print_block(name, {label: fact for label, fact in zip(header[1:], facts, strict=True) if fact != "-"})


def _print_options() -> None:
    _print_block(f"Definitions sets (--definitions NAME; default {DEFAULT_DEFINITIONS})", definition_sets())
    for option in options().values():
        in_sets = {name: str(value) for name, value in option.sets.items()}
        _print_block(option.name, {"meaning": option.meaning, "allowed": option.allowed, **in_sets})


def _print_block(title: str, facts: dict[str, str]) -> None:
    width = shutil.get_terminal_size().columns if sys.stdout.isatty() else sys.maxsize
    typer.secho(title, bold=True)
    for label, fact in facts.items():
        start = f"  {label:<12} "
        print(textwrap.fill(fact, width, initial_indent=start, subsequent_indent=" " * len(start)))
    print()
