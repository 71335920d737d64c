"""The works that a paragraph cites, and their numbers."""

import re
from collections.abc import Iterable
from functools import cache

from icu_concepts.library import catalogue
from icu_concepts.library.catalogue import Model
from icu_concepts.library.datasets import datasets
from icu_concepts.library.options import OptionValue

# A citation that names one of these is a credit to that project, rather than a concept's clinical source.
PROJECTS = {
    "mimic-code": "Johnson et al., J Am Med Inform Assoc 2018;25:32",
    "eicu-code": "MIT Laboratory for Computational Physiology, eicu-code, https://github.com/MIT-LCP/eicu-code",
    "M4Bench": None,
}
_ONLY_WITH = re.compile(r"(.*) \((\w+=\w+)\)")
_REMARK = re.compile(r"\s*\([^()]*\)$")
_YEAR_AND_PLACE = re.compile(r"\b((?:19|20)\d\d)\b(;\S+)?")


def literature(model: Model) -> list[str]:
    """The model's clinical sources, without those that belong to one value of an option."""
    others = (*PROJECTS, *(dataset.citation for dataset in datasets().values()), *_conditions())
    return [citation for citation in model.citations if not any(other in citation for other in others)]


def works_behind(option: str, value: OptionValue) -> list[str]:
    return [work for work, condition in _conditions().items() if condition == f"{option}={value}"]


@cache
def _conditions() -> dict[str, str]:
    """The works that some model cites with `(option=value)` at the end."""
    cited = (_ONLY_WITH.fullmatch(citation) for model in catalogue.public_models() for citation in model.citations)
    return {match[1]: match[2] for match in cited if match}


class Bibliography:
    """Models cite some works both in short and in full. Each gets one number, and its fullest form."""

    def __init__(self) -> None:
        self._works: list[str] = []

    def cite(self, citations: Iterable[str]) -> str:
        """Such as " [2, 3]", to follow a word."""
        numbers = sorted({self._number(_REMARK.sub("", citation)) for citation in citations})
        return f" [{', '.join(map(str, numbers))}]" if numbers else ""

    def lacks_any(self, citations: Iterable[str]) -> bool:
        works = (_REMARK.sub("", citation) for citation in citations)
        return not all(any(_are_one_work(known, work) for known in self._works) for work in works)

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
