"""An explanation, and its forms as text, JSON and a page."""

import textwrap
from dataclasses import asdict, dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Any

from icu_concepts.database.opening import PathLike
from icu_concepts.database.writing import Sources
from icu_concepts.explaining.timeline import Mark, Timeline
from icu_concepts.library.options import OptionValue, definitions_in_words
from icu_concepts.pages import render_page, write_page
from icu_concepts.terminal import WIDTH, aligned

FORMAT_VERSION = 1

Row = dict[str, Any]


@dataclass(frozen=True)
class Section:
    name: str
    title: str
    note: str
    rows: list[Row]


@dataclass
class Explanation:
    concept: str
    stay: int | None
    admission: int | str | None
    definitions: str
    changed_options: dict[str, OptionValue]
    offsets_from: datetime | None
    """eICU has no dates: its times are shown as minutes after this made-up one."""
    summary: str = ""
    result: Row | None = None
    """The concept's row that is explained, if it is one row."""
    sections: list[Section] = field(default_factory=list)
    marks: list[Mark] = field(default_factory=list)
    sources: Sources = field(default_factory=Sources, repr=False, compare=False)
    may_identify: bool = False
    """Whether its ids and dates may be real."""

    @property
    def title(self) -> str:
        if self._is_of_a_site:
            stay = "" if self.stay is None else f"stay {self.stay} of "
            return f"{self.concept}, {stay}hospitalization {self.admission}"
        return f"{self.concept}, " + (f"admission {self.admission}" if self.stay is None else f"stay {self.stay}")

    @property
    def caution(self) -> str:
        """What a reader must know of a site's own records."""
        identifying = " The id and dates are the site's own, and may identify the patient." if self.may_identify else ""
        return f"Times are in UTC.{identifying}" if self._is_of_a_site else ""

    @property
    def _is_of_a_site(self) -> bool:
        return isinstance(self.admission, str)

    @property
    def built_with(self) -> str:
        return definitions_in_words(self.definitions, self.changed_options, ", ")

    def rows(self, section: str) -> list[Row]:
        """The rows of the section of this name, or none."""
        return [row for found in self.sections if found.name == section for row in found.rows]

    def shown(self, value: object) -> str:
        if isinstance(value, datetime):
            return f"minute {self._stored(value)}" if self.offsets_from else f"{value:%Y-%m-%d %H:%M}"
        if isinstance(value, bool):
            return "yes" if value else "no"
        if isinstance(value, float):
            # Enough digits to show on which side of a limit a value lies.
            return f"{value:.7g}"
        return "-" if value is None else " ".join(str(value).split())

    def to_dict(self) -> dict[str, Any]:
        return {
            "format": "icu-concepts explanation",
            "format_version": FORMAT_VERSION,
            "concept": self.concept,
            "stay": self.stay,
            "admission": self.admission,
            "definitions": self.definitions,
            "changed_options": self.changed_options,
            "summary": self.summary,
            "result": self._stored(self.result),
            "sections": self._stored([asdict(section) for section in self.sections]),
            "timeline": self._stored([asdict(mark) for mark in self.marks]),
        }

    def write_html(self, path: PathLike) -> None:
        timeline = Timeline(self.marks) if self.marks else None
        page = render_page("explaining/page.html.j2", explanation=self, timeline=timeline)
        write_page(Path(path).expanduser(), page, self.sources)

    def __str__(self) -> str:
        heading = f"{self.title} (definitions: {self.built_with})\n{self.caution}".rstrip()
        parts = [heading, textwrap.fill(self.summary, WIDTH)]
        for section in self.sections:
            lines = [section.title, *textwrap.wrap(section.note, WIDTH), *self._table(section.rows)]
            parts.append("\n".join(lines))
        return "\n\n".join(parts)

    def _table(self, rows: list[Row]) -> list[str]:
        cells = [[name.replace("_", " ") for name in rows[0]], *([*map(self.shown, row.values())] for row in rows)]
        cells.insert(1, ["-" * max(map(len, column)) for column in zip(*cells, strict=True)])
        return [f"  {line}" for line in aligned(cells)]

    def _stored(self, value: Any) -> Any:
        if isinstance(value, dict):
            return {name: self._stored(inner) for name, inner in value.items()}
        if isinstance(value, list):
            return [self._stored(inner) for inner in value]
        if isinstance(value, datetime):
            return round((value - self.offsets_from).total_seconds() / 60) if self.offsets_from else value.isoformat()
        return value
