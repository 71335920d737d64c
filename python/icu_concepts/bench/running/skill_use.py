"""Whether an agent's events show that it found and opened a skill."""

import json
import re
from collections.abc import Collection, Iterator

from icu_concepts.bench.running.events import Event, is_call, parts, within

_FIELDS_THAT_READ = ("command", "cmd", "file_path", "path", "arguments")
_LISTING = re.compile(r"(?<![\w/.-])(ls|find|fd|tree|stat|test|echo|wc)\s|--files\b")
_WORK = ("assistant", "turn.started", "item.started", "item.completed")


class SkillUse:
    def __init__(self, skills: Collection[str]) -> None:
        """Opening any of `skills` counts."""
        self._skills = skills
        self._front_matter = re.compile("|".join(rf"name: {re.escape(name)}\\n" for name in skills))
        self._shows_its_work = False
        self._saw_the_text = False
        self._reading_calls: set[str] = set()
        self.found: bool | None = None
        """Whether they are among the skills that the agent lists as it starts. None if it lists none."""

    @property
    def opened(self) -> bool | None:
        """None if there was no skill, or if the agent does not print what it does."""
        return self._saw_the_text or bool(self._reading_calls) if self._shows_its_work else None

    def note(self, event: Event) -> None:
        if not self._skills:
            return
        if event.get("subtype") == "init" and isinstance(listed := event.get("skills"), list):
            self.found = all(json.dumps(name) in json.dumps(listed) for name in self._skills)
        self._shows_its_work |= event.get("type") in _WORK
        for part in parts(event):
            call = str(part.get("tool_use_id") or part.get("id"))
            if is_call(part):
                self._shows_its_work = True
                self._reading_calls |= {call} if self._reads(part) else set()
            if part.get("type") in ("tool_result", "command_execution"):
                output = json.dumps(part.get("content") or part.get("aggregated_output"))
                self._saw_the_text |= self._front_matter.search(output) is not None
                if part.get("is_error") or part.get("exit_code"):
                    self._reading_calls.discard(call)

    def _reads(self, call: Event) -> bool:
        if str(within(call, "input", "skill")).lstrip("/") in self._skills:
            return True
        for text in _texts_of(call):
            names_one = "*" in text or any(name in text for name in self._skills)
            steps = re.split(r"[;&|\n]", text)
            if names_one and any("SKILL.md" in step and not _LISTING.search(step) for step in steps):
                return True
        return False


def _texts_of(call: Event) -> Iterator[str]:
    for part in parts(call):
        for value in filter(None, map(part.get, _FIELDS_THAT_READ)):
            yield " ".join(map(str, value)) if isinstance(value, list) else str(value)
