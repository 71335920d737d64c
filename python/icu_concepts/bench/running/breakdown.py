"""Tells an agent that could not work from one that worked and failed. Only the second has earned a score."""

import re
import shlex
from collections import deque
from contextlib import suppress
from datetime import UTC, datetime

from icu_concepts.bench.running.events import Event, is_call, parts, within

MISSING_PROGRAM, REFUSED_KEY, RATE_LIMIT = "missing program", "refused key", "exhausted rate limit"
REMEDIES = {
    MISSING_PROGRAM: "Install it, --mount it and give its absolute path",
    REFUSED_KEY: "Export a valid key",
    RATE_LIMIT: "Wait for the limit, or add to the account's credit",
}

_CODES = {
    **dict.fromkeys(("authentication_failed", "401", "403"), REFUSED_KEY),
    **dict.fromkeys(("rate_limit", "billing_error", "402", "429"), RATE_LIMIT),
}
_STATUS = r"\b(status|code|error|HTTP)\W{1,3}"
# Only these count in a line that may be no error message: this field has rates, limits and keys of its own.
_SURE_WORDS = {
    REFUSED_KEY: re.compile(rf"{_STATUS}401\b|401 Unauthorized|AuthenticationError|(invalid|incorrect) api key", re.I),
    RATE_LIMIT: re.compile(rf"{_STATUS}429\b|Too Many Requests|RateLimitError", re.I),
}
_WORDS_OF_AN_ERROR = {
    REFUSED_KEY: re.compile(r"unauthori[sz]ed|authenticat|not logged in|invalid.(x.)?api.key", re.I),
    RATE_LIMIT: re.compile(r"(rate|usage).limit|hit your limit|quota|credit balance", re.I),
}
_CANNOT_START = (126, 127)
_NOT_FOUND = (
    re.compile(r"^\S*sh: (?:(?:line )?\d+: )?(?:exec: )?(.+): (?:(?:command )?not found|No such file)"),
    re.compile(r"(?:can't open file|cannot open(?: file)?|cannot find module) '?(/[^':]+)", re.I),
)
_LAST_LINES = 20


class Watch:
    """Follows a run's events. Whatever the model read or said is ignored: only the program's own errors count."""

    def __init__(self) -> None:
        self.model_acted = False
        self.limit_ends: datetime | None = None
        self._gave_up_on: str | None = None
        self._retrying_on: str | None = None
        self._prints_events = False
        self._errors: deque[str] = deque(maxlen=_LAST_LINES)

    def note(self, event: Event) -> None:
        kind = event.get("type")
        if kind in ("stdout", "stderr"):
            if kind == "stderr" and (line := str(event.get("output")).strip()):
                self._errors.append(line)
            return
        self._prints_events = True
        acts = any(map(is_call, parts(event)))
        self.model_acted |= acts
        speaks = kind == "assistant" or within(event, "item", "type") in ("agent_message", "reasoning")
        if acts or speaks or kind in ("result", "turn.completed", "turn.failed"):
            self._retrying_on = None
        if acts or kind == "turn.completed" or (kind == "result" and not event.get("is_error")):
            self._gave_up_on = None
        elif event.get("subtype") == "api_retry":
            self._retrying_on = _cause_named_by(event)
        elif kind == "error":  # Codex's notice of a further try need not repeat the cause.
            self._retrying_on = _cause_named_by(event) or self._retrying_on
        elif within(event, "rate_limit_info", "status") == "rejected":
            self._gave_up_on = RATE_LIMIT
            with suppress(TypeError, ValueError, OverflowError, OSError):
                self.limit_ends = datetime.fromtimestamp(within(event, "rate_limit_info", "resetsAt"), UTC)
        elif kind in ("result", "turn.failed") or (kind == "assistant" and event.get("error")):
            self._gave_up_on = _cause_named_by(event) or self._gave_up_on

    def cause(self, command: str, exit_code: int | None, answered: bool) -> str | None:
        """Why the agent could not work, if it could not. `exit_code` is None if the time ran out."""
        if self._gave_up_on:
            return self._gave_up_on
        if exit_code == 0 and answered:
            return None
        if self._retrying_on and exit_code != 0:
            return self._retrying_on
        if exit_code in _CANNOT_START or self._lacks_a_part_of(command):
            return MISSING_PROGRAM
        is_only_text = exit_code and self._errors and not self._prints_events
        return _cause_in(self._errors[-1], _SURE_WORDS) if is_only_text else None

    def _lacks_a_part_of(self, command: str) -> bool:
        """A pipe hides the shell's exit code, and an interpreter that lacks its script has one of its own."""
        absent = {name for pattern in _NOT_FOUND for line in self._errors for name in pattern.findall(line)}
        return not self.model_acted and not absent.isdisjoint(shlex.split(command))


def _cause_named_by(event: Event) -> str | None:
    codes = (event.get(name) for name in ("error", "api_error_status", "error_status"))
    texts = (within(event, "error", "message"), event.get("message"), event.get("result"))
    text = " ".join(text for text in texts if isinstance(text, str))
    by_code = next((_CODES[str(code)] for code in codes if str(code) in _CODES), None)
    return by_code or _cause_in(text, _SURE_WORDS) or _cause_in(text, _WORDS_OF_AN_ERROR)


def _cause_in(text: str, words: dict[str, re.Pattern[str]]) -> str | None:
    return next((cause for cause, pattern in words.items() if pattern.search(text)), None)
