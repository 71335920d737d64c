"""`icu-concepts sql`."""

from typing import Annotated

import typer

from icu_concepts.cli.flags import DatabaseFlag
from icu_concepts.describing import sql


def command(
    concept: Annotated[str, typer.Argument(metavar="CONCEPT", help="A concept or reference, such as sofa.")],
    database: DatabaseFlag = None,
) -> None:
    """Print a concept's SQL under the options of the build, as one query that runs on the file.

    Without a file, the options are the default ones.
    """
    print(sql(concept, database=database))
