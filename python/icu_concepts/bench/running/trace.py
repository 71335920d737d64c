"""Turns what the agent prints into trace.jsonl, and notes the web tools, models and tokens that its events name."""

import json
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from threading import Lock
from typing import IO, Any

_WEB_TOOL = re.compile(r"(?:^|[_.])(web_?(search|fetch)|browser)(?:$|[_.])", re.IGNORECASE)
_CALLS = ("tool_use", "server_tool_use", "tool_call", "function_call", "function", "mcp_tool_call", "custom_tool_call")
_TOTALS = ("result", "turn.completed")
_SECRET_NAME = re.compile("KEY|TOKEN|SECRET|PASSWORD|CREDENTIAL|AUTH", re.IGNORECASE)
_SHORTEST_SECRET = 8


class Trace:
    def __init__(self, file: IO[str], passed: Mapping[str, str]) -> None:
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

    def _note(self, event: dict[str, Any]) -> None:
        self.used_web_tool |= any(map(_is_web_call, _objects(event)))
        for holder in (event, event.get("message")):
            if isinstance(holder, dict) and isinstance(holder.get("model"), str):
                self.models.add(holder["model"])
        if isinstance(event.get("modelUsage"), dict):
            self.models.update(event["modelUsage"])
        if event.get("type") in _TOTALS and isinstance(event.get("usage"), dict):
            self.tokens.update({name: count for name, count in event["usage"].items() if type(count) is int})


def _event(stream: str, line: str) -> dict[str, Any]:
    try:
        event = json.loads(line, parse_constant=str) if stream == "stdout" else None
    except (ValueError, RecursionError):
        event = None
    return event if isinstance(event, dict) else {"type": stream, "output": line}


def _objects(event: object) -> Iterator[dict[str, Any]]:
    waiting = [event]
    while waiting:
        value = waiting.pop()
        if isinstance(value, dict):
            yield value
            waiting += value.values()
        elif isinstance(value, list):
            waiting += value


def _is_web_call(part: dict[str, Any]) -> bool:
    """A call, not a list of the tools on offer or a mention in prose."""
    names = [part.get("type")]
    if part.get("type") in _CALLS:
        function = part.get("function")
        names += [part.get("name"), part.get("tool"), part.get("tool_name")]
        names += [function.get("name")] if isinstance(function, dict) else []
    return any(isinstance(name, str) and _WEB_TOOL.search(name) for name in names)
