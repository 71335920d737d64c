"""What the parts of one search share: its words, the built file, and the notes on what could not be done."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any

from icu_concepts.database.opening import quoted
from icu_concepts.database.record import Record
from icu_concepts.library import catalogue
from icu_concepts.library.datasets import datasets
from icu_concepts.library.macros import MARKER

if TYPE_CHECKING:
    from duckdb import DuckDBPyConnection

Rows = list[tuple[Any, ...]]


@dataclass(frozen=True)
class Match:
    kind: str
    """`concept`, `variable`, `drug`, `diagnosis`, `column` or `item`."""
    source: str | None
    name: str
    table: str | None
    item: str | None = None
    unit: str | None = None
    stays: int | None = None
    """None if they were not counted."""
    read_by: str | None = None
    """The variables or drugs that already read an item."""
    about: str | None = None
    variable_row: str | None = None
    """A line for `--variables FILE` that would read an item, once it has its limits."""


@dataclass
class Search:
    words: Sequence[str]
    """In lower case."""
    record: Record
    connection: "DuckDBPyConnection | None"
    say: Callable[[str], None]
    notes: list[str] = field(default_factory=list)

    @property
    def sources(self) -> list[str]:
        """The databases that the file holds, or else all."""
        return list(self.record.inputs or datasets())

    def matches(self, *texts: object) -> bool:
        text = " ".join(str(each) for each in texts if each is not None).lower()
        return all(word in text for word in self.words)

    def matching(self, *columns: str) -> str:
        """The same as a condition in SQL. The words are its parameter `$words`."""
        text = f"lower(concat_ws(' ', {', '.join(columns)}))"
        return " and ".join(f"contains({text}, $words[{place + 1}])" for place in range(len(self.words)))

    def note(self, text: str) -> None:
        self.notes += [] if text in self.notes else [text]

    def built(self, dbt_name: str) -> str | None:
        """A model's table, for a from clause; None if the file lacks it."""
        if dbt_name not in self.record.tables:
            return None
        model = catalogue.by_dbt_name()[dbt_name]
        if model.kind == "concept":
            self.record.require(model)
        return self.named(model.relation)

    def to_count_in(self, dbt_name: str) -> str | None:
        """As `built`, with a note if the file lacks it."""
        if self.record.tables and dbt_name not in self.record.tables:
            self.note(f"{catalogue.by_dbt_name()[dbt_name].name} is not built, so its stays were not counted.")
        return self.built(dbt_name)

    def named(self, relation: str) -> str:
        """With the database's name, since `study.stays` alone is ambiguous in a file called study.duckdb."""
        return quoted(self._database, *relation.split("."))

    def rows(self, sql: str, **parameters: object) -> Rows:
        assert self.connection
        given = {**parameters, "words": list(self.words)} if "$words" in sql else parameters
        return self.connection.execute(sql, given).fetchall()

    def source_rows(self, failure: str, sql: str) -> Rows | None:
        """Of a query on the views of the source. If that fails, a note has the `failure` and its cause."""
        import duckdb

        try:
            return self.rows(sql)
        except (duckdb.InterruptException, duckdb.OutOfMemoryException):
            raise
        except duckdb.CatalogException:
            cause = "the file has no view of that source table. A build makes one if the input has the table"
        except duckdb.BinderException:
            cause = "the source lacks a column for that"
        except duckdb.Error as error:  # Its own words may quote a row.
            first_line = str(error).splitlines()[0]
            if MARKER in first_line:
                cause = first_line.partition(MARKER)[2].rstrip(".")
            else:
                cause = "the source is gone or cannot be read. Build again from its new place"
        self.note(f"{failure}: {cause}.")
        return None

    @cached_property
    def variables(self) -> Rows:
        """The variable, unit, source, table, item, label, LOINC code and YAIB name of each row, a user's own too."""
        if table := self.built("study_variables"):
            columns = "variable, unit, source, source_table, item, label, loinc, yaib"
            return self.rows(f"select distinct {columns} from {table} order by all")
        names = ("variable", "unit", "database", "table", "item", "label", "loinc", "yaib")
        return sorted({tuple(row[name] for name in names) for row in catalogue.seed("variables")})

    @cached_property
    def drugs(self) -> list[dict[str, str]]:
        return catalogue.seed("drugs")

    @cached_property
    def _database(self) -> str:
        return str(self.rows("select current_database()")[0][0])
