"""A preset: the file that says how one agent is started, and what it needs in the sandbox."""

import re
import shlex
import tomllib
from collections.abc import Callable, Iterable, Sequence
from dataclasses import MISSING, dataclass, field, fields
from pathlib import Path
from typing import Any

from icu_concepts.bench.running.hosts import host_problems
from icu_concepts.bench.running.process import VARIABLE_NAME
from icu_concepts.errors import UsageError
from icu_concepts.words import listed

FORMAT_VERSION = 1
PROGRAM, PYTHON = "{program}", "{python}"
_SHIPPED = Path(__file__).with_name("presets")
_PLACEHOLDER = re.compile(r"\{(\w+)\}")
_KINDS: dict[object, tuple[str, Callable[[Any], object]]] = {
    str: ("a text in quotes", lambda value: isinstance(value, str) and value.strip()),
    bool: ("true or false", lambda value: isinstance(value, bool)),
    list[str]: ("a list of texts", lambda value: isinstance(value, list) and _are_texts(value)),
    dict[str, str]: ("a table of texts", lambda value: isinstance(value, dict) and _are_texts(value.values())),
}


@dataclass(frozen=True, kw_only=True)
class Preset:
    file: Path
    program: str
    arguments: list[str]
    version_arguments: list[str] = field(default_factory=list)
    efforts: list[str] = field(default_factory=list)
    default_effort: str = ""
    refuses_root: bool = False
    mounts: list[str] = field(default_factory=lambda: [PROGRAM, PYTHON])
    key: str = ""
    """The variable's name."""
    hosts: list[str] = field(default_factory=list)
    skills_folder: str
    environment: dict[str, str] = field(default_factory=dict)

    @property
    def name(self) -> str:
        return self.file.stem

    @property
    def placeholders(self) -> set[str]:
        return {name for text in (*self.arguments, *self.environment.values()) for name in _PLACEHOLDER.findall(text)}

    def path(self, written: str) -> Path:
        """A preset means the same from whichever folder it is used."""
        return self.file.parent / Path(written).expanduser()

    def effort(self, wanted: str | None) -> str | None:
        """What the agent gets. It is never recorded without being passed on."""
        if "effort" not in self.placeholders:
            if wanted:
                raise UsageError(f"The preset {self.name} passes no effort on. Leave out --effort.")
            return None
        effort = (wanted or self.default_effort).lower()
        if not effort or (self.efforts and effort not in self.efforts):
            choices = f": {listed(self.efforts, 'or')}" if self.efforts else ""
            raise UsageError(f"Give --effort a level that the preset {self.name} knows{choices}.")
        return effort

    def command(self, start: Sequence[str], arguments: Sequence[str], model: str, effort: str | None) -> str:
        """For /bin/sh. `start` is the program, after its interpreter if it has one."""
        values = {"model": model, "effort": effort or ""}

        def filled(text: str) -> str:
            return shlex.quote(_PLACEHOLDER.sub(lambda found: values.get(found[1], found[0]), text))

        settings = [f"{name}={filled(value)}" for name, value in self.environment.items()]
        return " ".join([*settings, shlex.join(start), *map(filled, arguments)])


def shipped_presets() -> dict[str, Path]:
    return {file.stem: file for file in sorted(_SHIPPED.glob("*.toml"))}


def read_preset(name_or_file: str) -> Preset:
    file = shipped_presets().get(name_or_file.lower(), Path(name_or_file).expanduser())
    if not file.is_file():
        raise UsageError(f"There is no preset '{name_or_file}'. Give {', '.join(shipped_presets())} or a file's path.")
    try:
        entries = tomllib.loads(file.read_text(encoding="utf-8-sig"))
    except (OSError, ValueError) as error:
        raise UsageError(f"Cannot read {file} as TOML in UTF-8: {error}") from None
    if entries.pop("format_version", FORMAT_VERSION) != FORMAT_VERSION:
        raise UsageError(f"{file} is for another icu-concepts. This one reads `format_version = {FORMAT_VERSION}`.")
    if problem := _problem_of_form(entries) or _problem_of_content(preset := Preset(file=file.absolute(), **entries)):
        raise UsageError(f"In {file}, {problem}")
    return preset


def _problem_of_form(entries: dict[str, Any]) -> str | None:
    known = {one.name: one for one in fields(Preset) if one.name != "file"}
    if unknown := [name for name in entries if name not in known]:
        return f"'{unknown[0]}' is no field of a preset. They are {listed(known)}."
    for name, one in known.items():
        kind, fits = _KINDS[one.type]
        if name in entries and not fits(entries[name]):
            return f"'{name}' must be {kind}."
        if name not in entries and one.default is one.default_factory is MISSING:
            return f"'{name}' is missing. It must stand above any [table]."
    return None


def _problem_of_content(preset: Preset) -> str | None:
    if unknown := sorted(preset.placeholders - {"model", "effort"}):
        return f"{{{unknown[0]}}} stands for nothing. There are {{model}} and {{effort}}."
    if "model" not in preset.placeholders:
        return "nothing passes {model} on, so the record could name another model than the one that ran."
    if not all(map(VARIABLE_NAME.fullmatch, filter(None, (preset.key, *preset.environment)))):
        return "'key' and the entries of [environment] must be names of variables. Export the key itself in your shell."
    if preset.key in preset.environment:
        return f"[environment] is recorded, so it cannot hold {preset.key}. Export that in your shell."
    return next(iter(host_problems(preset.hosts)), None)


def _are_texts(values: Iterable[object]) -> bool:
    return all(isinstance(value, str) for value in values)
