"""A cohort of `study.stays`, chosen by named criteria, and the account of who was left out."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from icu_concepts.database.opening import PathLike, database_path, reading
from icu_concepts.database.reading import full_name, typed_frame
from icu_concepts.database.record import read_record
from icu_concepts.errors import IcuConceptsError, UsageError
from icu_concepts.library import catalogue

if TYPE_CHECKING:
    import pandas as pd
    from duckdb import DuckDBPyConnection

_SOURCES = ("mimic-iv", "eicu")
_START = "All ICU stays"
_COUNTS = ("stays", "stays_excluded", "stays_unknown", "patients", "patients_excluded", "patients_unknown")

# A patient leaves with their last stay. The two databases can give different people the same number.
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
            raise UsageError(f"The frame has no row of the cohort's source. Its values are {' and '.join(_SOURCES)}.")
        return Cohort(self.stays.merge(frame, on=key, how="left"), self.attrition)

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


def cohort(criteria: Mapping[str, str], *, source: str | None = None, database: PathLike | None = None) -> Cohort:
    """The rows of `study.stays` that meet every criterion, and how many each criterion excluded.

    `criteria` maps a name to an SQL condition, as in `{"Adult": "age >= 18"}`. Each sees only the stays that those
    before it left. A stay whose condition is NULL is excluded, and counted as unknown too.
    `source` is "mimic-iv" or "eicu"; without it the cohort starts from all that the table holds.
    """
    import pandas as pd

    _check(criteria, source)
    model, path = catalogue.find("study.stays"), database_path(database)
    with reading(path) as connection:
        record = read_record(connection, path)
        record.require(model)
        record.check_join(model, _tables_named(criteria.values()))
        table = full_name(connection, model)
        connection.execute(f"create temp table remaining as from {table} where source = coalesce(?, source)", [source])
        counts = {name: _apply(connection, name, condition) for name, condition in {_START: "true", **criteria}.items()}
        if source and not counts[_START][0]:
            raise IcuConceptsError(f"study.stays in {path} has no stay of {source}. Build it with --{source} DIR.")
        stays = typed_frame(connection.sql("from remaining order by source, stay_id"))
    attrition = pd.DataFrame.from_dict(counts, orient="index", columns=list(_COUNTS))
    return Cohort(stays, attrition.rename_axis("criterion"))


def _tables_named(conditions: Iterable[str]) -> list[str]:
    """By dbt name, those of our tables that a subquery reads."""
    text = re.sub(r'["\s]*[.]["\s]*', ".", "\n".join(conditions).lower())
    return [model.dbt_name for model in catalogue.models() if re.search(rf"\b{re.escape(model.relation)}\b", text)]


def _check(criteria: Mapping[str, str], source: str | None) -> None:
    if source not in (None, *_SOURCES):
        raise UsageError(f"The source must be {' or '.join(_SOURCES)}, not {source!r}.")
    if not isinstance(criteria, Mapping) or not all(
        isinstance(text, str) and text.strip() for pair in criteria.items() for text in pair
    ):
        raise UsageError("The criteria must map names to SQL conditions, both as text: {'Adult': 'age >= 18'}.")
    if _START in criteria:
        raise UsageError(f"'{_START}' names the first row of the attrition table. Give the criterion another name.")


def _apply(connection: "DuckDBPyConnection", name: str, condition: str) -> tuple[int, ...]:
    """Take the stays that fail the condition out of `remaining`, and give the counts of the attrition table."""
    import duckdb

    # The condition ends its own line, so that it may end in a comment.
    select = f"select source, stay_id, patient_id, ({condition}\n) as met from remaining as stays"
    try:
        if len(connection.extract_statements(select)) != 1:
            raise UsageError(f"The criterion '{name}' must be one condition, not several statements.")
        judged = connection.sql(select)
        if judged.types[3].id != "boolean":
            raise UsageError(f"The criterion '{name}' is not true or false. Compare it with a value: sepsis3 = 1.")
    except duckdb.Error as error:
        reason = " ".join(str(error).split("\nLINE ")[0].split())
        raise UsageError(f"The criterion '{name}' is no valid condition on study.stays. {reason}") from None
    try:
        connection.execute(f"create or replace temp table judged as {select}")
    except duckdb.Error as error:
        raise IcuConceptsError(
            f"The criterion '{name}' failed on the data ({type(error).__name__}). Check that it compares text with "
            "text and numbers with numbers. DuckDB's message is left out, since it can quote a patient's value."
        ) from None
    connection.execute(
        "delete from remaining using judged where met is not true "
        "and remaining.source = judged.source and remaining.stay_id = judged.stay_id"
    )
    [counts] = connection.execute(_COUNT_JUDGED).fetchall()
    return counts
