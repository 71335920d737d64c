"""Reads the small CSV files of published results, also after a spreadsheet has saved them."""

import csv
import io
import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path

from icu_concepts.errors import IcuConceptsError

_SEPARATORS = ",;\t|"
_FLAGS = {"1": True, "1.0": True, "true": True, "yes": True, "0": False, "0.0": False, "false": False, "no": False}


@dataclass(frozen=True)
class Row:
    path: Path
    line: int
    cells: dict[str, str]

    def error(self, problem: str) -> IcuConceptsError:
        return IcuConceptsError(f"{self.path}, line {self.line}: {problem}.")

    def has(self, column: str) -> bool:
        return bool(self.cells.get(column))

    def text(self, column: str) -> str:
        if not self.has(column):
            raise self.error(f"{column} is empty")
        return self.cells[column]

    def choice(self, column: str, choices: Collection[str], described: str = "") -> str:
        if (name := self.text(column).lower()) not in choices:
            raise self._not(column, described or f"one of {', '.join(choices)}")
        return name

    def flag(self, column: str) -> bool:
        return _FLAGS[self.choice(column, _FLAGS, "0 or 1")]

    def whole(self, column: str) -> int:
        # 1.000 and 1,000 could each be one or a thousand.
        if not (digits := re.fullmatch(r"(-?\d+)([.,]00?)?", self.text(column))):
            raise self._not(column, "a whole number without separators")
        return int(digits[1])

    def share(self, column: str) -> float:
        """Between 0 and 1, a comma can only be a decimal one."""
        try:
            if 0 <= (value := float(self.text(column).replace(",", "."))) <= 1:
                return value
        except ValueError:
            pass
        raise self._not(column, "a number from 0 to 1")

    def optional_share(self, column: str) -> float | None:
        return self.share(column) if self.has(column) else None

    def _not(self, column: str, wanted: str) -> IcuConceptsError:
        return self.error(f"{column} is {self.cells[column]!r}, not {wanted}")


def read_sheet(path: Path, required: Sequence[str]) -> list[Row]:
    try:
        text = path.read_text(encoding="utf-8-sig")
        separator = max(_SEPARATORS, key=text.count)
        reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
        lines = [(reader.line_num, [cell.strip() for cell in cells]) for cells in reader if "".join(cells).strip()]
    except OSError as error:
        raise IcuConceptsError(f"Cannot read {path}: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise IcuConceptsError(f"{path} is not UTF-8 text. Save it as CSV UTF-8.") from None
    except csv.Error as error:
        is_long = "field limit" in str(error)
        fault = f"a cell of over {csv.field_size_limit():,} characters" if is_long else "a stray or unclosed quote"
        raise IcuConceptsError(f"{path} has {fault} near line {reader.line_num}.") from None
    # A title may stand above the header.
    headers = [[re.sub(r"[\s-]+", "_", cell.lower()) for cell in cells] for _, cells in lines[:50]] or [[]]
    header = max(headers, key=lambda names: len(set(required) & set(names)))
    if missing := [name for name in required if name not in header]:
        raise IcuConceptsError(f"{path} has no column {', '.join(missing)}.")
    if repeated := [name for name in header if name and header.count(name) > 1]:
        raise IcuConceptsError(f"{path} has two columns named {repeated[0]}.")
    width = max(position for position, name in enumerate(header) if name) + 1
    rows = []
    for line, cells in lines[headers.index(header) + 1 :]:
        rows.append(Row(path, line, dict(zip(header, cells, strict=False))))
        if len(cells) < width or any(cells[width:]):
            raise rows[-1].error(f"the header has {width} fields, but this line has {len(cells)}")
    return rows
