"""How one concept differs between two relations: its rows, the stays that they belong to, and the stays' levels.

A model's YAML declares its `level` (`{highest: column}` or `{lowest: column}`), or that its stays are a `cohort`.
"""

from collections import Counter
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from icu_concepts.comparing.rows import DIFFERING_ROWS, RowDifference, column_types, row_difference
from icu_concepts.database.opening import quoted
from icu_concepts.library.catalogue import Model
from icu_concepts.library.datasets import Dataset, datasets

if TYPE_CHECKING:
    from duckdb import DuckDBPyConnection

Level = float | None
"""None is a stay without a row, or without a value."""

_OWNER_COLUMNS = ("hadm_id", "subject_id")
_AGGREGATES = {"highest": "max", "lowest": "min"}


class Move(NamedTuple):
    a: Level
    b: Level

    @property
    def direction(self) -> str:
        if self.a == self.b:
            return "same"
        if self.a is None or self.b is None:
            return "gained" if self.a is None else "lost"
        return "higher" if self.b > self.a else "lower"


@dataclass(frozen=True)
class Levels:
    measure: str
    """Such as "highest aki_stage"."""
    stays: dict[Move, int]
    """Those that kept their level too."""

    @property
    def moves(self) -> dict[Move, int]:
        """The commonest first."""
        return {move: count for move, count in Counter(self.stays).most_common() if move.a != move.b}

    @property
    def moved(self) -> int:
        return sum(self.moves.values())

    def going(self, direction: str) -> int:
        return sum(count for move, count in self.stays.items() if move.direction == direction)


@dataclass(frozen=True)
class Membership:
    a: int
    b: int
    gained: int
    lost: int


@dataclass(frozen=True)
class Cohort:
    name: str
    stays: Membership
    first_stays: Membership | None
    """Among each patient's first ICU stay. eICU does not order a patient's admissions."""


@dataclass(frozen=True)
class ConceptDifference:
    name: str
    dataset: str
    rows: RowDifference
    levels: Levels | None = None
    cohort: Cohort | None = None
    stays: dict[int, Move] | None = field(default=None, repr=False)
    """The stays with a differing row, by id. None where the rows cannot be tied to stays."""


def concept_difference(
    connection: "DuckDBPyConnection", model: Model, a: str, b: str, icu_stays: str | None = None
) -> ConceptDifference:
    """`a`, `b` and `icu_stays` are relations. The last is needed for first stays, and for rows that name no stay."""
    rows = row_difference(connection, a, b, model.key)
    shared = set(column_types(connection, DIFFERING_ROWS))
    with_stays = _with_stays(datasets()[model.dataset], shared, icu_stays)
    if with_stays is None:
        return ConceptDifference(model.name, model.dataset, rows)

    def by_stay(relation: str, value: str) -> dict[int, Level]:
        stay, join = with_stays
        query = f"select {stay}, {value} from {relation} as concept {join} where {stay} is not null group by 1"
        return dict(connection.execute(query).fetchall())

    def moves_of(value: str) -> dict[int, Move]:
        in_a, in_b = by_stay(a, value), by_stay(b, value)
        return {stay: Move(in_a.get(stay), in_b.get(stay)) for stay in sorted(in_a.keys() | in_b.keys())}

    moves, levels, cohort = {}, None, None
    [(extreme, column)] = model.meta.get("level", {None: None}).items()
    if column in shared:
        moves = moves_of(f"{_AGGREGATES[extreme]}(concept.{quoted(column)})::double")
        levels = Levels(f"{extreme} {column}", dict(Counter(moves.values())))
    elif "cohort" in model.meta:
        moves = moves_of("1")
        first = _first_stays(connection, icu_stays) if icu_stays else None
        among_first = None if first is None else _membership([moves[stay] for stay in first if stay in moves])
        cohort = Cohort(model.meta["cohort"], _membership(list(moves.values())), among_first)
    stays = {stay: moves.get(stay, Move(None, None)) for stay in sorted(by_stay(DIFFERING_ROWS, "null"))}
    return ConceptDifference(model.name, model.dataset, rows, levels, cohort, stays)


def _with_stays(dataset: Dataset, columns: set[str], icu_stays: str | None) -> tuple[str, str] | None:
    """A row's stay, and the join that it takes. Without a stay column, it is each stay of the admission or patient."""
    for name in ("stay_id", dataset.id_column("stay_id")):
        if name in columns:
            return f"concept.{name}", ""
    for name in _OWNER_COLUMNS:
        if (own := dataset.id_column(name)) in columns and icu_stays:
            return "stays.stay_id", f"join {icu_stays} as stays on concept.{own} = stays.{name}"
    return None


def _first_stays(connection: "DuckDBPyConnection", icu_stays: str) -> list[int]:
    query = f"select first(stay_id order by intime, stay_id) from {icu_stays} group by subject_id"
    return [stay for (stay,) in connection.execute(query).fetchall()]


def _membership(moves: list[Move]) -> Membership:
    going = Counter(move.direction for move in moves)
    return Membership(going["same"] + going["lost"], going["same"] + going["gained"], going["gained"], going["lost"])
