"""Runs the study macros and a user's SQL on a built file, over the temporary table `remaining` of stays."""

import re
import warnings
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from icu_concepts.database.opening import qualified, quoted
from icu_concepts.database.reading import full_name, typed_frame
from icu_concepts.database.record import read_record
from icu_concepts.errors import IcuConceptsError, UsageError
from icu_concepts.library import catalogue
from icu_concepts.library.macros import Macros
from icu_concepts.study.columns import Added, Names, Window, check_names

if TYPE_CHECKING:
    import pandas as pd
    from duckdb import DuckDBPyConnection


class Joiner:
    """Refuses a table that is absent, or of another build than `study.stays`."""

    def __init__(self, connection: "DuckDBPyConnection", path: Path) -> None:
        self._connection, self._record = connection, read_record(connection, path)
        self._macros = Macros(ref=self.table)

    def table(self, name: str) -> str:
        """The full name of a model or seed, given by dbt name."""
        if (model := catalogue.by_dbt_name().get(name)) is None:
            self.table("study_" + name)  # A seed must be of the same build as the study table that is made from it.
            return qualified(self._connection, "lookup", name)
        self._record.require(model)
        self._record.check_join(catalogue.find("study.stays"), [name])
        return full_name(self._connection, model)

    def evaluate(self, table: str, subject: str, what: str, expressions: dict[str, str]) -> None:
        """Makes a temporary table of the stays' keys and a user's SQL. `subject` starts the messages."""
        import duckdb

        # An expression ends its own line, so that it may end in a comment.
        values = ", ".join(f"({sql}\n) as {name}" for name, sql in expressions.items())
        select = f"select source, stay_id, patient_id, {values} from remaining as stays"
        self._record.check_join(catalogue.find("study.stays"), _tables_named(expressions.values()))
        try:
            if len(self._connection.extract_statements(select)) != 1:
                raise UsageError(f"{subject} must be one {what}, not several statements.")
            types = self._connection.sql(select).types
            if what == "condition" and types[3].id != "boolean":
                raise UsageError(f"{subject} is not true or false. Compare it with a value: sepsis3 = 1.")
        except duckdb.Error as error:
            reason = " ".join(str(error).split("\nLINE ")[0].split())
            raise UsageError(f"{subject} is no valid {what} on study.stays. {reason}") from None
        try:
            self._connection.execute(f"create or replace temp table {table} as {select}")
        except duckdb.Error as error:
            raise IcuConceptsError(
                f"{subject} failed on the data ({type(error).__name__}). Check that it compares text with "
                "text and numbers with numbers. DuckDB's message is left out, since it can quote a patient's value."
            ) from None

    def add(self, name: str, wanted: Added | str) -> None:
        """Gives `remaining` the column, and those that come with it."""
        outputs = {
            name + end: column for end, column in ({"": "value"} if isinstance(wanted, str) else wanted.outputs).items()
        }
        present = {column.lower() for column in self._connection.table("remaining").columns}
        if taken := [column for column in outputs if column.lower() in present]:
            raise UsageError(f"The cohort already has {taken[0]}. Give your column another name.")
        if isinstance(wanted, str):
            self.evaluate("computed", f"The column '{name}'", "expression", {"value": wanted})
            rows = "from computed"
        else:
            if variable := wanted.arguments.get("variable"):
                check_names("variable", [variable], self._variables())
            self._check_event(wanted.window)
            start, end = wanted.window.bounds
            self.evaluate("bounds", f"The window of '{name}'", "hour", {"start_hour": start, "end_hour": end})
            rows = self._macros.call(wanted.macro, windows="bounds", **wanted.arguments)
        columns = ", ".join(f"added.{quoted(column)} as {quoted(alias)}" for alias, column in outputs.items())
        self._connection.execute(
            f"create or replace temp table remaining as select remaining.*, {columns} "
            f"from remaining left join ({rows}) as added using (source, stay_id)"
        )
        if not isinstance(wanted, str) and wanted.macro == "drug_exposure":
            self._mention_unknown(name)

    def grid(self, names: Names | None, window: Window) -> "pd.DataFrame":
        """An event between two whole hours counts as at the earlier, so that no row knows more than it should."""
        hourly = self._connection.sql(f"from {self.table('study_hourly')}").columns[3:]
        features = list(dict.fromkeys(row["variable"] for row in catalogue.seed("variables") if row["yaib"]))
        wanted: Sequence[str] = check_names("variable", names, {*hourly, *self._variables()}) or features
        with_ages = list(dict.fromkeys(column for name in wanted for column in (name, f"{name}_age")))
        self._check_event(window)
        floored = Window(window.start, window.end, f"floor({window.event})")
        start, end = floored.bounds
        self.evaluate(
            "bounds", "The grid's window", "hour", {"start_hour": start, "end_hour": end, "event": floored.event}
        )
        arguments: dict[str, Any] = {
            "columns": [name for name in with_ages if name in hourly],
            "variables": [name for name in wanted if name not in hourly],
        }
        rows = self._connection.sql(
            self._macros.call("hourly_grid", "bounds", key=["source", "stay_id", "event"], **arguments)
        )
        columns = ["source", "stay_id", "hour", *(quoted(name) for name in with_ages if name in rows.columns)]
        if window.since:
            columns.insert(3, "(hour - event)::integer as hours_since")
        return typed_frame(rows.select(", ".join(columns)).order("source, stay_id, hour"))

    def _check_event(self, window: Window) -> None:
        """A flag would pass for hour 0 or 1."""
        stays, name = self._connection.sql("from remaining"), (window.since or "").strip()
        if name in stays.columns and stays.select(quoted(name)).types[0].id.endswith(("int", "integer", "boolean")):
            values = {value for (value,) in stays.select(quoted(name)).distinct().fetchall()}
            if 1 in values and values <= {0, 1, None}:
                example = f"{name}_hour" if f"{name}_hour" in stays.columns else "sepsis_hour"
                raise UsageError(f"{name} is a flag. `since` needs the hour of the event, such as {example}.")

    def _mention_unknown(self, name: str) -> None:
        flag = quoted(name)
        query = f"select source from remaining group by source having min({flag}) = 1 and bool_or({flag} is null)"
        for (source,) in self._connection.sql(f"{query} order by source").fetchall():
            warnings.warn(
                f"On {source}, {name} is 1 or NULL, and never 0: no stay's record could rule that evidence out in "
                "the window. Do not take the share among the known stays for a prevalence.",
                stacklevel=4,
            )

    def _variables(self) -> set[str]:
        return {
            name for (name,) in self._connection.sql(f"select variable from {self.table('study_variables')}").fetchall()
        }


def _tables_named(expressions: Iterable[str]) -> list[str]:
    """By dbt name, those of our tables that a subquery reads."""
    text = re.sub(r'["\s]*[.]["\s]*', ".", "\n".join(expressions).lower())
    return [model.dbt_name for model in catalogue.models() if re.search(rf"\b{re.escape(model.relation)}\b", text)]
