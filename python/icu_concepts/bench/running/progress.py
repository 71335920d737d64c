"""Shows on standard error how far a campaign is, and how long it will still take."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from statistics import fmean

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeElapsedColumn
from rich.table import Column

from icu_concepts.words import counted


def seconds_left(due: Sequence[str], taken: Mapping[str, Sequence[float]]) -> float | None:
    """`due` has the task of each run to come. It will take as long as that task's runs did, or else as all did."""
    if not taken:
        return None
    usual = fmean(seconds for runs in taken.values() for seconds in runs)
    return sum(fmean(taken.get(task, [usual])) for task in due)


def in_words(seconds: float) -> str:
    hours, minutes = divmod(round(seconds / 60), 60)
    if hours:
        return f"{hours} h {minutes} min"
    return f"{minutes} min" if seconds >= 60 else f"{max(round(seconds), 1)} s"


class Tally:
    def __init__(self, bar: Progress, due: Sequence[str], earlier: Sequence[tuple[str, float]]) -> None:
        """`earlier` has the task and the seconds of each run that is finished already."""
        self._bar, self._due, self._total = bar, list(due), len(due) + len(earlier)
        self._taken: dict[str, list[float]] = {}
        for task, seconds in earlier:
            self._taken.setdefault(task, []).append(seconds)
        self._row = bar.add_task("", total=self._total, completed=len(earlier))
        bar.console.print(f"{counted(len(due), 'run')} to do, of {self._total:,}.{self._time_left()}")

    def begin(self, run: str) -> None:
        self._bar.update(self._row, description=f"{self._time_left()} {run}".lstrip())

    def will_retry(self, outcome: str) -> None:
        self._bar.console.print(f"[{self._total - len(self._due) + 1}/{self._total}] {outcome} It is tried again.")

    def finish(self, outcome: str, seconds: float) -> None:
        self._taken.setdefault(self._due.pop(0), []).append(seconds)
        self._bar.advance(self._row)
        self._bar.console.print(f"[{self._total - len(self._due)}/{self._total}] {outcome}{self._time_left()}")

    def _time_left(self) -> str:
        seconds = seconds_left(self._due, self._taken)
        return f" About {in_words(seconds)} left." if self._due and seconds is not None else ""


@contextmanager
def tallying(due: Sequence[str], earlier: Sequence[tuple[str, float]]) -> Iterator[Tally]:
    """Prints a line for each run. A terminal also has a bar, with the run that is under way."""
    console = Console(stderr=True, markup=False, emoji=False, highlight=False, soft_wrap=True)
    # On a narrow terminal only this column is cut, at the run's name.
    under_way = TextColumn("{task.description}", markup=False, table_column=Column(ratio=1, no_wrap=True))
    columns = (BarColumn(10), MofNCompleteColumn(), TimeElapsedColumn(), under_way)
    with Progress(
        *columns, console=console, expand=True, transient=True, disable=not console.is_terminal, refresh_per_second=1
    ) as bar:
        yield Tally(bar, due, earlier)
