"""`icu-concepts skills`."""

from pathlib import Path
from typing import Annotated

import typer

from icu_concepts import skills
from icu_concepts.cli.flags import SettingsFlag, parse_settings
from icu_concepts.library.options import DEFAULT_DEFINITIONS, PAPER_DEFINITIONS

DefinitionsFlag = Annotated[
    str | None,
    typer.Option(
        metavar="NAME",
        help=f"The definitions set; see `list --options`. Default: {PAPER_DEFINITIONS} for the benchmark's skills, "
        f"and {DEFAULT_DEFINITIONS} for the others.",
    ),
]

app = typer.Typer(no_args_is_help=True, help="List, show or install the skills for agents. Needs no database.")


@app.command("list")
def list_skills() -> None:
    """List the skills, each with the reference or concepts that it describes on MIMIC-IV."""
    width = max(map(len, skills.names()))
    for name in skills.names():
        described = ",".join(model.name for model in skills.models_of(name) if model.dataset == "mimic-iv")
        print(f"{name:<{width}}  {described or '-'}")


@app.command()
def show(
    name: Annotated[str, typer.Argument(metavar="NAME", help="The skill; see `skills list`.")],
    definitions: DefinitionsFlag = None,
    settings: SettingsFlag = None,
) -> None:
    """Print a whole skill as one text, with the rules of its side files in place."""
    print(skills.render(name, definitions, parse_settings(settings or [])), end="")


@app.command()
def install(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="The agent's folder of skills.")],
    definitions: DefinitionsFlag = None,
    settings: SettingsFlag = None,
    force: Annotated[bool, typer.Option("--force", help="Replace your own or edited files of the same name.")] = False,
) -> None:
    """Write every skill as DIR/NAME/SKILL.md, with its side files. Other files in DIR stay."""
    print(*skills.install(folder, definitions, parse_settings(settings or []), force=force), sep="\n")
