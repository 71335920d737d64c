"""A target in the user's own dbt profile: where it is, which engine it names, and what of it must stay secret."""

import os
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from urllib.parse import quote

import yaml

from icu_concepts.database.opening import PathLike
from icu_concepts.errors import IcuConceptsError, UsageError

ENGINES = ("duckdb", "postgres", "spark")
OUR_PROFILE = "icu_concepts"

_SECRET_KEY = re.compile("pass|pwd|token|secret|(access|account|api|private)[._-]?key", re.IGNORECASE)
_IN_ADDRESS = re.compile(r"://[^/:@]*:([^/]+)@|(?:password|pwd|token)=([^;&\s]+)", re.IGNORECASE)
_ENV_VAR = re.compile(r"""env_var\(\s*['"](\w+)['"](?:\s*,\s*['"](.*?)['"])?""")


@dataclass(frozen=True)
class Target:
    name: str
    profile: str
    folder: Path
    """The one that holds profiles.yml."""
    engine: str
    secrets: frozenset[str] = field(repr=False)
    variables: frozenset[str]
    """The environment variables that it reads."""

    @property
    def place(self) -> Path:
        """Stands where a DuckDB file would, so that logs and caches lie beside it."""
        return Path(f"icu_concepts.{quote(self.name, safe='')}").absolute()

    def hide(self, text: str) -> str:
        for secret in sorted(self.secrets, key=len, reverse=True):
            text = text.replace(secret, "*****")
        return text


def find_target(name: str, profiles_dir: PathLike | None = None) -> Target:
    """Looks where dbt would, in the profile DBT_PROFILE, or else icu_concepts, or else the only one that has it."""
    chosen = profiles_dir or os.environ.get("DBT_PROFILES_DIR")
    folders = [Path(chosen).expanduser().absolute()] if chosen else [Path.cwd(), Path.home() / ".dbt"]
    for folder in folders:
        outputs = _outputs_named(name, folder / "profiles.yml")
        wanted = os.environ.get("DBT_PROFILE") or (OUR_PROFILE if OUR_PROFILE in outputs else None)
        profiles = [profile for profile in outputs if wanted in (None, profile)]
        if len(profiles) > 1:
            raise UsageError(f"The profiles {' and '.join(profiles)} each have a target '{name}'. Set DBT_PROFILE.")
        if profiles:
            output = outputs[profiles[0]]
            secrets = frozenset(filter(None, _secrets(output)))
            variables = frozenset(name for _, text in _settings(output) for name, _ in _ENV_VAR.findall(text))
            return Target(name, profiles[0], folder, _engine(name, output), secrets, variables)
    files = " or ".join(str(folder / "profiles.yml") for folder in folders)
    raise UsageError(f"There is no target '{name}' in {files}. docs/lab/engines.md shows a profile.")


def _outputs_named(name: str, file: Path) -> dict[str, Mapping[str, Any]]:
    """By profile."""
    try:
        profiles = yaml.safe_load(file.read_bytes()) if file.exists() else {}
    except OSError as error:
        raise IcuConceptsError(f"Cannot read {file}: {error.strerror}.") from None
    except yaml.YAMLError as error:
        # The parser's own message quotes the line, which may hold a password.
        mark = getattr(error, "problem_mark", None)
        raise IcuConceptsError(f"{file} is not valid YAML{f' at line {mark.line + 1}' if mark else ''}.") from None
    outputs = {profile: _entry(_entry(about, "outputs"), name) for profile, about in _mapping(profiles).items()}
    return {profile: output for profile, output in outputs.items() if _mapping(output)}


def _mapping(value: Any) -> Mapping[str, Any]:
    return value if isinstance(value, Mapping) else {}


def _entry(value: Any, key: str) -> Any:
    return _mapping(value).get(key)


def _engine(name: str, output: Mapping[str, Any]) -> str:
    engine = str(output.get("type"))
    if engine not in ENGINES:
        raise UsageError(f"The target '{name}' is of type {engine}. The models run on {', '.join(ENGINES)}.")
    if find_spec(f"dbt.adapters.{engine}") is None:
        raise IcuConceptsError(f"The target '{name}' needs the extra [{engine}]: pip install '.[{engine}]'")
    return engine


def _settings(output: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    for key, value in output.items():
        if isinstance(value, Mapping):
            yield from _settings(value)
        elif value is not None:
            yield str(key), str(value)


def _secrets(output: Mapping[str, Any]) -> Iterator[str]:
    for key, written in _settings(output):
        for text in (written, *(os.environ.get(name, default) for name, default in _ENV_VAR.findall(written))):
            # Errors quote a value as Python writes it.
            yield from (text, repr(text)[1:-1]) if _SECRET_KEY.search(key) else ()
            yield from ("".join(found) for found in _IN_ADDRESS.findall(text))
