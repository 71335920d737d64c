"""The shapes of the JSON events that Claude Code, Codex and agents like them print."""

from collections.abc import Iterator
from typing import Any

Event = dict[str, Any]

_CALLS = (
    *("tool_use", "server_tool_use", "tool_call", "function_call", "function"),
    *("mcp_tool_call", "custom_tool_call", "command_execution"),
)


def parts(event: object) -> Iterator[Event]:
    """The event and every object within it."""
    waiting = [event]
    while waiting:
        value = waiting.pop()
        if isinstance(value, dict):
            yield value
            waiting += value.values()
        elif isinstance(value, list):
            waiting += value


def is_call(part: Event) -> bool:
    """Of a tool. A list of the tools on offer, or a mention in prose, is none."""
    return part.get("type") in _CALLS


def within(event: Event, *names: str) -> Any:
    """The value at that path, or None: an agent can print anything."""
    value: Any = event
    for name in names:
        value = value.get(name) if isinstance(value, dict) else None
    return value
