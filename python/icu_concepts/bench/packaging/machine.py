"""Removes what tells of the machine and its owner: credentials, local paths and user names."""

import os
import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

_SECRET_NAME = r"(?:api[-_]?key|access[-_]?key|[-_]key|secret|token|password|passwd|credentials?|authorization)"
SECRET_FIELD = re.compile(rf"{_SECRET_NAME}$", re.IGNORECASE)
_VALUE = r"""(?:\\*"[^"\n]*"|'[^'\n]*'|[^\s"',;]+)"""
_SECRETS = re.compile(
    rf"""
      -----BEGIN[ A-Z]*PRIVATE[ ]KEY-----(?s:.*?)(?:-----END[ A-Z]*-----|\Z)
    | (?P<lead>
        \b(?i:bearer)[ ]+
      | (?i:{_SECRET_NAME})\\*["']?[ ]*[=:][ ]*(?i:(?:bearer|basic)[ ]+)?
      | (?<![\w-])--?[\w-]{{0,30}}?(?i:{_SECRET_NAME})[ ]+
      ) {_VALUE}
    | (?<=://)[^\s/@]+(?=@)
    | (?<=[ ]-u[ ])[^\s:]+:\S+
    | (?<![A-Za-z0-9])(?:sk-|[sr]k_live_|gh[pousr]_|github_pat_|glpat-|hf_|gsk_|xai-|xox[a-z]-|AKIA|ASIA|AIza|ya29\.
      |eyJ)[\w.-]{{8,}}
    | (?<![\w+])(?=[\w+]*[a-z][A-Z])(?=[\w+]*\d[A-Za-z]+\d)[\w+]{{32,}}=*
    """,
    re.VERBOSE,
)
_PART = r"""[^\s"'`<>|;:,()\[\]{}\\]"""
_ROOTS = "home|Users|root|tmp|var|mnt|media|opt|srv|data|scratch|work|private|Volumes"
_PATHS = re.compile(
    rf"""
      (?<=")(?:/(?:{_ROOTS})|~)/[^"\n\\]*[./][\w-]+(?=\\*")
    | (?<=')(?:/(?:{_ROOTS})|~)/[^'\n\\]*[./][\w-]+(?=')
    | (?:file://|~\w*|(?<=\s-\w)|(?<=\\[nt]))/{_PART}+
    | (?<![\w/.)\]*<])/(?!dev/null\b|(?:usr/)?bin/\w+\b(?!/))(?:[^\W\d][\w.@+-]*/{_PART}*|(?:{_ROOTS})\b)
    | /(?:home|Users)/{_PART}+
    | \A/[^\W\d][\w.-]*\Z
    | \b[A-Za-z]:\\+\w[\w.\\-]{{2,}}
    """,
    re.VERBOSE,
)
_ADDRESS = re.compile(r"(?<![\w.+-])[\w.+-]+@[A-Za-z][\w-]*(?:\.[\w-]+)*")
_HOME = re.compile(r"[/\\](?:home|Users)[/\\]+([A-Za-z][\w.-]*\w)")
_USER_FLAG = re.compile(r"((?:--user(?:name)?[ =]|\b(?:USER|USERNAME|LOGNAME)=))\S+")
# Accounts that name nobody, and are words that traces need.
_IMPERSONAL = {"root", "user", "agent", "solver", "runner", "admin", "ubuntu", "data", "test", "claude", "codex"}


@dataclass(frozen=True)
class Machine:
    secrets: tuple[str, ...] = ()
    users: tuple[str, ...] = ()

    def remove_from(self, text: str) -> str:
        for secret in self.secrets:
            text = text.replace(secret, "[secret]")
        text = _SECRETS.sub(lambda found: f"{found['lead'] or ''}[secret]", text)
        text = _ADDRESS.sub("[user]", _PATHS.sub("[path]", text))
        for user in self.users:
            text = re.sub(rf"(?<![A-Za-z0-9]){re.escape(user)}(?![A-Za-z0-9])", "[user]", text, flags=re.IGNORECASE)
        return _USER_FLAG.sub(r"\1[user]", text)


def machine_behind(texts: Iterable[str]) -> Machine:
    """The secrets in this environment, its user, and the owner of every home folder that the texts mention."""
    secrets = {value for name, value in os.environ.items() if SECRET_FIELD.search(name) and len(value) >= 8}
    users = {Path.home().name, os.environ.get("USER", ""), *(name for text in texts for name in _HOME.findall(text))}
    personal = (user for user in users if len(user) > 2 and user.lower() not in _IMPERSONAL)
    return Machine(_longest_first(secrets), _longest_first(personal))


def _longest_first(words: Iterable[str]) -> tuple[str, ...]:
    return tuple(sorted(words, key=lambda word: (-len(word), word)))
