"""Numbers the works that a paragraph cites."""

import re
from collections.abc import Iterable

_REMARK = re.compile(r"\s*\([^()]*\)$")
_YEAR_AND_PLACE = re.compile(r"\b((?:19|20)\d\d)\b(;\S+)?")


class Bibliography:
    """Models cite some works both in short and in full. Each gets one number, and its fullest form."""

    def __init__(self) -> None:
        self._works: list[str] = []

    def cite(self, citations: Iterable[str]) -> str:
        """Such as " [2, 3]", to follow a word."""
        numbers = sorted({self._number(_REMARK.sub("", citation)) for citation in citations})
        return f" [{', '.join(map(str, numbers))}]" if numbers else ""

    def __str__(self) -> str:
        return "\n".join(f"[{number}] {work}." for number, work in enumerate(self._works, 1))

    def _number(self, work: str) -> int:
        for index, known in enumerate(self._works):
            if _are_one_work(known, work):
                self._works[index] = max(known, work, key=len)
                return index + 1
        self._works.append(work)
        return len(self._works)


def _are_one_work(one: str, other: str) -> bool:
    first, second = _YEAR_AND_PLACE.search(one), _YEAR_AND_PLACE.search(other)
    if not first or not second or bool(first[2]) == bool(second[2]):
        return one == other
    return first[1] == second[1] and one.split(",")[0] == other.split(",")[0]
