"""Prints, as JSON, the names that the importable release offers: for each kind of place, those that it has.

It is a script, so that it can be run on two releases. It must use only what both have.
"""

import inspect
import json
import re
import tomllib
from importlib import import_module

import typer.main
from typer.testing import CliRunner

from icu_concepts.cli import app
from icu_concepts.paths import PROJECT_ROOT

MODULES = ("", ".paths", ".skills", ".scoring", ".tasks", ".bench.preparing", ".bench.reporting")


def commands(command, words):
    children = getattr(command, "commands", {})
    yield words, [*children, *(flag for option in command.params for flag in option.opts if flag.startswith("--"))]
    for name, child in children.items():
        yield from commands(child, f"{words} {name}")


def python_names():
    for module in (import_module(f"icu_concepts{name}") for name in MODULES):
        offered = getattr(module, "__all__", None) or [name for name in vars(module) if is_own(module, name)]
        yield module.__name__, offered
        for name in offered:
            value, place = getattr(module, name), f"{module.__name__}.{name}"
            if inspect.isclass(value):
                members = [*dir(value), *getattr(value, "__dataclass_fields__", ())]
                yield place, [member for member in members if not member.startswith("_")]
                for member, method in inspect.getmembers(value, inspect.isfunction):
                    if not member.startswith("_"):
                        yield from parameters(f"{place}.{member}", method)
            elif inspect.isfunction(value):
                yield from parameters(place, value)


def is_own(module, name):
    """And not something that it imports."""
    return re.search(rf"^(def |class |){name}\b", inspect.getsource(module), re.MULTILINE) and name[0] != "_"


def parameters(place, function):
    found = inspect.signature(function).parameters.values()
    yield f"{place}()", [each.name for each in found]
    for position, each in enumerate(each for each in found if each.kind is each.POSITIONAL_OR_KEYWORD):
        yield f"{place}(), argument {position + 1}", [each.name]


def listed(*flags):
    return json.loads(CliRunner().invoke(app, ["list", "--json", *flags]).stdout)


def catalogue_names():
    tables, choices = listed(), listed("--options")
    yield "tables", [table["name"] for table in tables]
    for table in tables:
        yield f"{table['schema']}.{table['table']}", [column["name"] for column in table["columns"]]
        yield f"key of {table['name']}", table["key"]
    yield "definitions", list(choices["definitions"])
    yield "options", [option["name"] for option in choices["options"]]
    for option in choices["options"]:
        yield f"values of {option['name']}", list(option["values"] or ())
    yield "tasks", [task["name"] for task in listed("--tasks")]


def matches(pattern, *globs):
    texts = (file.read_text(encoding="utf-8") for glob in globs for file in PROJECT_ROOT.glob(glob))
    return [name for text in texts for name in re.findall(pattern, text, re.MULTILINE)]


def project_names():
    dbt = ("*.yml", "macros/**/*.sql")
    yield "macros", matches(r"{%-? macro (\w+)\(", *dbt)
    yield "vars", matches(r"\bvar\('(\w+)'", *dbt)
    yield "settings", matches(r"\b(ICU_CONCEPTS_\w+|[A-Z_]+_DIR)\b", *dbt, "python/icu_concepts/**/*.py")
    yield "tags", re.findall(r"\w+", " ".join(matches(r"tags:\s+(.*)", "*.yml", "models/**/*.yml")))
    yield "make targets", matches(r"^([\w-]+):", "Makefile")
    yield "seeds", [file.stem for file in PROJECT_ROOT.glob("seeds/**/*.csv")]
    yield "data tests", [file.stem for file in PROJECT_ROOT.glob("tests/generic/*.sql")]
    yield "analyses", [file.stem for file in PROJECT_ROOT.glob("analyses/*/*.*")]
    yield "skills", [file.parent.name for file in PROJECT_ROOT.glob("skills/*/SKILL.md")]
    package = tomllib.loads((PROJECT_ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    yield "extras", list(package["project"]["optional-dependencies"])


if __name__ == "__main__":
    command_names = commands(typer.main.get_command(app), "icu-concepts")
    print(json.dumps(dict([*command_names, *python_names(), *catalogue_names(), *project_names()])))
