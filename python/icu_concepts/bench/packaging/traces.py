"""Rebuilds a trace from the parts that are known to be the agent's own. Nothing else is copied, not even a key."""

import json
from collections.abc import Callable, Mapping
from typing import Any

from icu_concepts.bench.packaging.scrubbing import Scrubber

_TYPES = {
    *("system", "assistant", "user", "result", "message", "text", "thinking", "tool_use", "tool_result", "error"),
    *("thread.started", "turn.started", "turn.completed", "turn.failed", "item.started", "item.updated"),
    *("item.completed", "agent_message", "agent_reasoning", "reasoning", "command_execution", "file_change"),
    *("exec_command_begin", "exec_command_end", "mcp_tool_call", "web_search", "output_text", "stdout", "stderr"),
    *("tool_call", "sql", "code"),
}
_ROLES = {"assistant", "user", "system", "tool"}
_TOOLS = {"Bash", "Read", "Write", "Edit", "Glob", "Grep", "Skill", "Task", "TodoWrite", "WebFetch", "WebSearch"}
_CODE_SUFFIXES = (".sql", ".py", ".r", ".sh")
_CODE_FIELDS = ("command", "cmd", "sql", "query", "code")
_OWN_FIELDS = {
    "text": ("text",),
    "output_text": ("text",),
    "thinking": ("thinking",),
    "reasoning": ("text",),
    "agent_reasoning": ("text",),
    "agent_message": ("text", "message"),
    "command_execution": ("command",),
    "exec_command_begin": ("command",),
    "tool_call": _CODE_FIELDS,
    "sql": ("sql", "query", "text"),
    "code": ("code", "text"),
}

Rules = Mapping[str, Callable[[Any], Any]]


class TraceRedactor:
    def __init__(self, scrubber: Scrubber) -> None:
        self._scrubber = scrubber

    def line(self, line: str) -> dict[str, Any]:
        try:
            event = json.loads(line)
        except (ValueError, RecursionError):
            event = None
        return self._event(event) if isinstance(event, dict) else {"withheld": self._scrubber.withheld(line)}

    def _event(self, event: dict[str, Any]) -> dict[str, Any]:
        kind = str(event.get("type"))
        rules: Rules = {}
        # Claude Code prints a provider's error, which can name the account, as if the model had said it.
        if event.get("role", "assistant") != "assistant" or event.get("error") or event.get("is_error"):
            return self._rebuilt(event, rules)
        if kind == "assistant" or "role" in event:
            rules = dict.fromkeys(("message", "content", "text"), self._said)
        elif kind == "result" and event.get("subtype") == "success":
            rules = {"result": self._text}
        elif kind in ("item.started", "item.updated", "item.completed"):
            rules = {"item": self._part}
        elif "type" not in event and "msg" in event:
            rules = {"msg": self._part}
        elif kind not in ("text", "output_text"):  # Outside a message, nothing says whose text it is.
            rules = self._rules_of_part(event)
        return self._rebuilt(event, rules)

    def _said(self, said: Any) -> Any:
        if isinstance(said, list):
            return [self._part(part) for part in said]
        if isinstance(said, dict) and said.get("role", "assistant") == "assistant":
            return self._rebuilt(said, {"content": self._said})
        return self._text(said)

    def _part(self, part: Any) -> Any:
        if not isinstance(part, dict):
            return self._scrubber.withheld(part)
        return self._rebuilt(part, self._rules_of_part(part))

    def _rules_of_part(self, part: dict[str, Any]) -> Rules:
        kind = str(part.get("type"))
        if kind in ("tool_use", "mcp_tool_call"):
            return {"name": self._tool, "input": self._arguments, "arguments": self._arguments}
        return {name: self._command if name == "command" else self._text for name in _OWN_FIELDS.get(kind, ("sql",))}

    def _tool(self, name: Any) -> Any:
        return name if str(name) in _TOOLS else self._scrubber.withheld(name)

    def _arguments(self, arguments: Any) -> Any:
        if not isinstance(arguments, dict):
            return self._scrubber.withheld(arguments)
        names = [*_CODE_FIELDS, "description", "skill", "file_path"]
        if str(arguments.get("file_path")).lower().endswith(_CODE_SUFFIXES):
            names += ["content", "old_string", "new_string"]
        return self._rebuilt(arguments, dict.fromkeys(names, self._text))

    def _command(self, command: Any) -> str:
        if isinstance(command, list) and all(isinstance(word, str) for word in command):
            command = " ".join(command)
        return self._text(command)

    def _text(self, text: Any) -> str:
        return self._scrubber.agent_text(text) if isinstance(text, str) else self._scrubber.withheld(text)

    def _rebuilt(self, source: dict[str, Any], rules: Rules) -> dict[str, Any]:
        kept, rest = {}, {}
        for name, value in source.items():
            if name in rules:
                kept[name] = rules[name](value)
            elif str(value) in {"type": _TYPES, "role": _ROLES}.get(name, ()):
                kept[name] = value
            else:
                rest[name] = value
        return {**kept, "withheld": self._scrubber.withheld(rest)} if rest else kept
