"""`icu-concepts methods`."""

from typing import Annotated

import typer

from icu_concepts.cli.flags import DatabaseFlag
from icu_concepts.describing import methods


def command(
    concepts: Annotated[list[str], typer.Argument(metavar="CONCEPT...", help="The concepts that the study used.")],
    database: DatabaseFlag = None,
) -> None:
    """Write a paragraph for a paper's methods section, with citations, from the options of the build."""
    print(methods(concepts, database=database))
