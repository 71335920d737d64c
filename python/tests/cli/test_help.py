"""`--help` of every command."""

import re

import pytest
import typer.main
from typer.testing import CliRunner

from icu_concepts.cli import app


def commands(command, words=()):
    yield pytest.param(words, command, id=" ".join(words) or "top")
    for name, child in getattr(command, "commands", {}).items():
        yield from commands(child, (*words, name))


@pytest.mark.parametrize(("words", "command"), list(commands(typer.main.get_command(app))))
def test_a_flag_is_shown_whole_and_without_a_type(words, command):
    shown = CliRunner().invoke(app, [*words, "--help"])

    assert shown.exit_code == 0
    assert "<bool" not in shown.output.lower()
    flags = [name for option in command.params for name in option.opts if name.startswith("--") and not option.hidden]
    assert [flag for flag in (*flags, "--help") if flag not in shown.output.replace(",", " ").split()] == []
    assert not re.search(r"\.\.\.$", shown.output.partition("Commands:")[2], re.MULTILINE), "A summary is cut off."
