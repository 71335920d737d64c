"""What a template sets apart: it goes into a file beside SKILL.md or, in the skill as one text, stays in place."""

import re
from collections.abc import Callable

from icu_concepts.skills.templating import reflowed

MAIN_FILE = "SKILL.md"
SIDE_FOLDER = "references"


def linked_files(main_text: str) -> set[str]:
    """The side files that a SKILL.md links, by their paths from its folder."""
    return set(re.findall(rf"\]\(({SIDE_FOLDER}/[\w-]+\.md)\)", main_text))


def in_place(*_where: str, caller: Callable[[], str], need: str = "") -> str:
    """`apart`, for the skill as one text."""
    return f"\n\n{caller()}\n\n"


class SideFiles:
    def __init__(self) -> None:
        self._parts: dict[str, tuple[str, str]] = {}

    def add(self, name: str, subject: str, text: str) -> str:
        """Returns the link to the new file."""
        path = f"{SIDE_FOLDER}/{name}.md"
        if path in self._parts:
            raise ValueError(f"Two parts of a skill are set apart as {path}.")
        self._parts[path] = subject, text
        return f"[{path}]({path})"

    def apart(self, name: str, subject: str, *, caller: Callable[[], str], need: str = "Required here") -> str:
        """For a template's `call`. Gives the sentence that stands in for the part, and says who must read it."""
        return f"\n\n**{need}:** read {self.add(name, subject, caller())}, on {subject}.\n\n"

    def texts(self, skill: str, title: str) -> dict[str, str]:
        opening = f"This is a part of the skill {skill}. Read its {MAIN_FILE} first."
        return {
            path: reflowed(f"{title}: {subject}\n\n{opening}\n\n{_under_a_title(text)}") + "\n"
            for path, (subject, text) in self._parts.items()
        }


def _under_a_title(text: str) -> str:
    """With its sections at the second level."""
    highest = min(re.findall(r"^(##+) ", text, re.MULTILINE), default="##")
    return re.sub(rf"^{highest}", "##", text, flags=re.MULTILINE)
