"""A cohort of `study.stays`, chosen by named criteria, and the account of who was left out."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from icu_concepts.database.opening import PathLike, database_path, reading
from icu_concepts.database.reading import typed_frame
from icu_concepts.errors import IcuConceptsError, UsageError
from icu_concepts.library.datasets import check_source, datasets
from icu_concepts.study.columns import Added, Bound, Names, Window
from icu_concepts.study.flow_chart import flow_chart
from icu_concepts.study.joining import Joiner
from icu_concepts.words import listed

if TYPE_CHECKING:
    import pandas as pd

_START = "All ICU stays"
_COUNTS = ("stays", "stays_excluded", "stays_unknown", "patients", "patients_excluded", "patients_unknown")

_EXCLUDE_JUDGED = """
    delete from remaining using judged
    where met is not true and remaining.source = judged.source and remaining.stay_id = judged.stay_id
"""
# A patient leaves with their last stay. Two databases can give different people the same number.
_COUNT_JUDGED = """
    with patients as (
        select
            count(*) filter (met) as kept,
            count(*) filter (met is not true) as excluded,
            count(*) filter (met is null) as undecided
        from judged
        group by source, patient_id
    )
    select
        coalesce(sum(kept), 0), coalesce(sum(excluded), 0), coalesce(sum(undecided), 0),
        count(*) filter (kept > 0), count(*) filter (kept = 0), count(*) filter (kept = 0 and undecided > 0)
    from patients
"""


@dataclass(frozen=True, eq=False)
class Cohort:
    """It prints as its attrition table, which holds no patient row."""

    stays: "pd.DataFrame"
    attrition: "pd.DataFrame"
    database: Path | None = None

    def __repr__(self) -> str:
        return self.attrition.rename_axis(None).to_string()

    def with_columns(self, frame: "pd.DataFrame") -> "Cohort":
        """This cohort with the columns of a frame that has at most one row for each `source` and `stay_id`.

        A stay without a row stays, with missing values.
        """
        key = ["source", "stay_id"]
        if absent := [name for name in key if name not in frame]:
            raise UsageError(f"The frame needs {' and '.join(absent)}, to be matched with the stays.")
        if frame.duplicated(key).any():
            raise UsageError("The frame has several rows for a stay. Keep one, such as one hour or one episode.")
        # The first day's `sofa` must not pass for that of an hour.
        if taken := [name for name in frame if name in self.stays and name not in key]:
            raise UsageError(f"The cohort already has {', '.join(map(str, taken))}. Rename or drop yours.")
        if not (self.stays.empty or frame.empty or self.stays["source"].isin(frame["source"]).any()):
            raise UsageError(f"The frame has no row of the cohort's source. Its values are {listed(datasets())}.")
        return replace(self, stays=self.stays.merge(frame, on=key, how="left"))

    def grid(
        self, variables: Names | None = None, hours: tuple[Bound, Bound] = (0, None), *, since: str | None = None
    ) -> "pd.DataFrame":
        """A row for each stay and whole hour in the ICU, both ends of `hours` included, with what was recorded by then.

        `variables` are those of `study.measurements`, each with its age, or columns of `study.hourly`. The default is
        the 48 features of YAIB. With `since`, a column that holds an event's hour, `hours` count from that.
        """
        window, path = Window.of(hours, since), database_path(self.database)
        with reading(path) as connection:
            connection.register("remaining", self.stays)
            return Joiner(connection, path).grid(variables, window)

    def flow_chart(self) -> str:
        """The attrition as an SVG drawing, to write to a file."""
        return flow_chart(self.attrition)

    def baseline(self, columns: Sequence[str], *, categorical: Sequence[str] = (), **settings: Any) -> Any:
        """A `tableone.TableOne` of these columns. Other keywords, such as `groupby` and `nonnormal`, are tableone's.

        Text columns are categorical without being named.
        """
        try:
            from tableone import TableOne
        except ModuleNotFoundError:
            raise IcuConceptsError("A baseline table needs the extra [tableone]: pip install tableone") from None
        columns, categorical = ([names] if isinstance(names, str) else list(names) for names in (columns, categorical))
        group = [settings["groupby"]] if settings.get("groupby") else []
        used = list(dict.fromkeys([*columns, *categorical, *group]))
        if absent := [name for name in used if name not in self.stays]:
            raise UsageError(f"The cohort has no column {', '.join(absent)}. It has: {', '.join(self.stays.columns)}.")
        if self.stays.empty:
            raise IcuConceptsError("The cohort is empty. Its attrition table shows which criterion left no stay.")
        rows = self.stays[used].copy()
        if unknown := rows[group].isna().any(axis=1).sum():
            raise UsageError(f"{group[0]} is unknown for {unknown} stays, which fit no group. Exclude them first.")
        categorical = [name for name in used if name in categorical or rows[name].dtype.kind == "O"]
        # tableone cannot put its label for a missing value into a column of nullable integers.
        for name in rows.select_dtypes("Int64"):
            rows[name] = rows[name].astype(object if name in categorical + group else "float64")
        shown, categorical = ([name for name in names if name not in group] for names in (used, categorical))
        return TableOne(rows, columns=shown, categorical=categorical, **settings)


def cohort(
    criteria: Mapping[str, str],
    *,
    columns: Mapping[str, Added | str] | None = None,
    source: str | None = None,
    database: PathLike | None = None,
) -> Cohort:
    """The rows of `study.stays` that meet every criterion, and how many each criterion excluded.

    `criteria` maps a name to an SQL condition, as in `{"Adult": "age >= 18"}`. Each sees only the stays that those
    before it left. A stay whose condition is NULL is excluded, and counted as unknown too.
    `columns` maps a name to `measured(...)`, `exposed(...)`, `diagnosed(...)` or an SQL expression. They are added
    first and in order, so criteria and later columns can use them.
    `source` is "mimic-iv", "eicu" or "clif"; without it the cohort starts from all that the table holds.
    """
    import pandas as pd

    _check(criteria, {} if columns is None else columns, source)
    path = database_path(database)
    with reading(path) as connection:
        joiner = Joiner(connection, path)
        table = joiner.table("study_stays")
        connection.execute(f"create temp table remaining as from {table} where source = coalesce(?, source)", [source])
        if source and not connection.sql("from remaining limit 1").fetchall():
            raise IcuConceptsError(f"study.stays in {path} has no stay of {source}. Build it with --{source} DIR.")
        for name, wanted in (columns or {}).items():
            joiner.add(name, wanted)
        counts = {}
        for name, condition in {_START: "true", **criteria}.items():
            joiner.evaluate("judged", f"The criterion '{name}'", "condition", {"met": condition})
            connection.execute(_EXCLUDE_JUDGED)
            [counts[name]] = connection.execute(_COUNT_JUDGED).fetchall()
        stays = typed_frame(connection.sql("from remaining order by source, stay_id"))
    attrition = pd.DataFrame.from_dict(counts, orient="index", columns=list(_COUNTS))
    return Cohort(stays, attrition.rename_axis("criterion"), path.resolve())


def _check(criteria: Mapping[str, str], columns: Mapping[str, Added | str], source: str | None) -> None:
    if not isinstance(columns, Mapping) or not all(
        isinstance(name, str) and name.strip() and isinstance(wanted, Added | str) for name, wanted in columns.items()
    ):
        raise UsageError("The columns must map names to measured(...), exposed(...), diagnosed(...) or SQL.")
    check_source(source)
    if not isinstance(criteria, Mapping) or not all(
        isinstance(text, str) and text.strip() for pair in criteria.items() for text in pair
    ):
        raise UsageError("The criteria must map names to SQL conditions, both as text: {'Adult': 'age >= 18'}.")
    if _START in criteria:
        raise UsageError(f"'{_START}' names the first row of the attrition table. Give the criterion another name.")
