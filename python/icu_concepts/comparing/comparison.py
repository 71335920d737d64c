"""A comparison, and the forms in which it is shown and stored."""

import csv
import io
from dataclasses import asdict
from pathlib import Path
from typing import Any

from icu_concepts.comparing import page, text
from icu_concepts.comparing.concepts import ConceptDifference, Level
from icu_concepts.comparing.result import Findings
from icu_concepts.database.opening import PathLike
from icu_concepts.database.writing import write_file
from icu_concepts.errors import UsageError
from icu_concepts.pages import write_page

FORMAT_VERSION = 2
_CHANGED_COLUMNS = ("dataset", "concept", "stay_id", "move", "level_a", "level_b")
_LASTING_KEY = ("hospitalization_id", "intime")


class Comparison(Findings):
    """Printed, and as a dict or a page, it holds only counts. `write_changed` alone gives the stays' ids."""

    @property
    def warnings(self) -> list[str]:
        return text.warnings(self)

    def __getitem__(self, name: str) -> ConceptDifference:
        return {concept.name: concept for concept in self.concepts}[name]

    def __repr__(self) -> str:
        return text.report(self)

    def to_dict(self) -> dict[str, Any]:
        return {
            "format_version": FORMAT_VERSION,
            "a": asdict(self.a),
            "b": asdict(self.b),
            "same_input": not self.differing_sources,
            "differing_sources": self.differing_sources,
            "options": [asdict(option) for option in self.options],
            "concepts": {concept.name: _counts(concept) for concept in self.concepts},
            "only_in_a": self.only_in_a,
            "only_in_b": self.only_in_b,
            "refused": self.refused,
            "other_code": self.other_code,
        }

    def write_html(self, file: PathLike) -> None:
        write_page(output_path(file), page.comparison_page(self), self.sources)

    def write_changed(self, file: PathLike) -> None:
        """A CSV with a row for each concept and stay that differs. It is patient data."""
        out = io.StringIO()
        writer = csv.writer(out, lineterminator="\n")
        lasting_key = _LASTING_KEY if self.numbered_stays else ()
        writer.writerow(_CHANGED_COLUMNS + lasting_key)
        for concept in self.concepts:
            numbered = self.numbered_stays.get(concept.dataset)
            for stay, move in (concept.stays or {}).items():
                direction = move.direction if concept.levels or concept.cohort else None
                levels = map(_plain, move) if concept.levels else (None, None)
                number, *key = numbered[stay] if numbered else (stay, *[None] * len(lasting_key))
                writer.writerow((concept.dataset, concept.name, number, direction, *levels, *key))
        write_file(output_path(file), out.getvalue(), self.sources, start=",".join(_CHANGED_COLUMNS))


def output_path(file: PathLike) -> Path:
    """The name must not promise another format."""
    path = Path(file).expanduser().absolute()
    if path.is_dir():
        raise UsageError(f"{path} is a folder. Name a file.")
    if path.suffix.lower() in (".duckdb", ".db", ".parquet", ".xlsx", ".gz"):
        raise UsageError(f"{path} is not written: the page is HTML, and the stays are CSV. Name the file so.")
    return path


def _counts(concept: ConceptDifference) -> dict[str, Any]:
    levels = concept.levels and {
        "measure": concept.levels.measure,
        "moved": concept.levels.moved,
        "unmoved": concept.levels.going("same"),
        "moves": [
            {"a": _plain(move.a), "b": _plain(move.b), "stays": count} for move, count in concept.levels.moves.items()
        ],
    }
    return {
        "dataset": concept.dataset,
        **asdict(concept.rows),
        "key": list(concept.rows.key),
        "stays": None if concept.stays is None else len(concept.stays),
        "levels": levels,
        "cohort": concept.cohort and asdict(concept.cohort),
    }


def _plain(level: Level) -> Level:
    return int(level) if level is not None and level.is_integer() else level
