"""Turns what the agent prints into trace.jsonl, and notes what its events tell of the run."""

import json
import re
from collections import Counter
from collections.abc import Collection, Mapping
from threading import Lock
from typing import IO

from icu_concepts.bench.running.breakdown import Watch
from icu_concepts.bench.running.events import Event, is_call, parts, within
from icu_concepts.bench.running.skill_use import SkillUse

_WEB_TOOL = re.compile(r"(?:^|[_.])(web_?(search|fetch)|browser)(?:$|[_.])", re.IGNORECASE)
_TOTALS = ("result", "turn.completed")
_TOKENS_BY_MODEL = {
    "inputTokens": "input_tokens",
    "outputTokens": "output_tokens",
    "cacheReadInputTokens": "cache_read_input_tokens",
    "cacheCreationInputTokens": "cache_creation_input_tokens",
}
_SECRET_NAME = re.compile("KEY|TOKEN|SECRET|PASSWORD|CREDENTIAL|AUTH", re.IGNORECASE)
_SHORTEST_SECRET = 8


class Trace:
    def __init__(self, file: IO[str], passed: Mapping[str, str], skills: Collection[str] = ()) -> None:
        self._file = file
        self._lock = Lock()
        self.secrets = {
            name: value
            for name, value in passed.items()
            if _SECRET_NAME.search(name) and len(value) >= _SHORTEST_SECRET
        }
        self.printed_secrets: set[str] = set()
        self.used_web_tool = False
        self.models: set[str] = set()
        self.tokens: Counter[str] = Counter()
        self.watch = Watch()
        self.skill_use = SkillUse(skills)

    def add(self, stream: str, line: str) -> None:
        with self._lock:
            event = _event(stream, self._without_secrets(line))
            self._note(event)
            self._file.write(json.dumps(event) + "\n")
            self._file.flush()

    def _without_secrets(self, line: str) -> str:
        """Only the runner knows these values, so nothing later could remove them."""
        for name, value in self.secrets.items():
            for spelling in (value, json.dumps(value)[1:-1]):
                if spelling in line:
                    self.printed_secrets.add(name)
                    line = line.replace(spelling, f"[value of {name}]")
        return line

    def _note(self, event: Event) -> None:
        self.watch.note(event)
        self.skill_use.note(event)
        self.used_web_tool |= any(map(_is_web_call, parts(event)))
        for holder in (event, event.get("message")):
            if isinstance(holder, dict) and isinstance(holder.get("model"), str):
                self.models.add(holder["model"])
        if isinstance(event.get("modelUsage"), dict):
            self.models.update(event["modelUsage"])
        if event.get("type") in _TOTALS:
            self.tokens.update(_tokens(event))


def _event(stream: str, line: str) -> Event:
    try:
        event = json.loads(line, parse_constant=str) if stream == "stdout" else None
    except (ValueError, RecursionError):
        event = None
    return event if isinstance(event, dict) else {"type": stream, "output": line}


def _tokens(event: Event) -> Counter[str]:
    """Claude Code's `usage` leaves out delegated work, which its `modelUsage` has."""
    by_model = Counter[str]()
    for part in parts(event.get("modelUsage")):
        by_model.update({ours: part[name] for name, ours in _TOKENS_BY_MODEL.items() if type(part.get(name)) is int})
    usage = event["usage"] if isinstance(event.get("usage"), dict) else {}
    return by_model or Counter({name: count for name, count in usage.items() if type(count) is int})


def _is_web_call(part: Event) -> bool:
    names = [part.get("type")]
    if is_call(part):
        names += [part.get("name"), part.get("tool"), part.get("tool_name"), within(part, "function", "name")]
    return any(isinstance(name, str) and _WEB_TOOL.search(name) for name in names)
