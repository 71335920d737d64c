"""Notes where a query departs from the corrected rule, which is the one that its comments describe."""

import re
from functools import cache
from typing import Any

from icu_concepts.library.macros import Macros
from icu_concepts.paths import PROJECT_ROOT

_DESCRIBED_QUIRK = re.compile(r"\{#((?:(?!#\}).)*)#\}\n\{% macro (quirk_\w+)", re.DOTALL)
_FOR_MAINTAINERS = re.compile(r" Reads `.*")


class NotingMacros(Macros):
    def __init__(self, *arguments: Any, **lent: Any) -> None:
        super().__init__(*arguments, **lent)
        self.departures: dict[str, None] = {}
        """The comment of each quirk that has changed the SQL, in order."""

    def call(self, macro: str, /, *args: Any, **kwargs: Any) -> Any:
        given = super().call(macro, *args, **kwargs)
        if macro in _descriptions() and str(given).strip() != str(args[0] if args else "").strip():
            self.departures[_descriptions()[macro]] = None
        return given


@cache
def _descriptions() -> dict[str, str]:
    return {
        name: _FOR_MAINTAINERS.sub("", " ".join(comment.split()))
        for path in (PROJECT_ROOT / "macros" / "quirks").glob("*.sql")
        for comment, name in _DESCRIBED_QUIRK.findall(path.read_text(encoding="utf-8"))
    }
