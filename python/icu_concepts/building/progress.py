"""Shows a running build on standard error."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from icu_concepts.building.dbt_process import Event
from icu_concepts.building.dbt_report import Report


@contextmanager
def following(report: Report, show: bool) -> Iterator[Callable[[Event], None]]:
    """Gives a function that adds an event to the report, prints new notices and, on a terminal, moves a bar."""
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeElapsedColumn

    console = Console(stderr=True, quiet=not show, markup=False, emoji=False, highlight=False, soft_wrap=True)
    columns = (BarColumn(), MofNCompleteColumn(), TimeElapsedColumn(), TextColumn("{task.description}", markup=False))
    has_bar = show and (console.is_terminal or console.is_jupyter)
    with Progress(*columns, console=console, transient=True, disable=not has_bar, refresh_per_second=4) as bar:
        for notice in report.notices:
            console.print(notice)
        task = bar.add_task(report.current, total=None)

        def on_event(event: Event) -> None:
            shown = len(report.notices)
            report.add(event)
            for notice in report.notices[shown:]:
                console.print(notice)
            bar.update(task, description=report.current, completed=report.finished, total=report.total)

        yield on_event
