"""Whether a build is believable. The queries are in analyses/check/; Python pools, tests and hides their counts."""

from icu_concepts.checking.report import Check
from icu_concepts.checking.sections import checked
from icu_concepts.checking.tables import Tables
from icu_concepts.database.opening import PathLike, database_path, reading
from icu_concepts.database.record import RELEASE, read_record
from icu_concepts.database.writing import Sources
from icu_concepts.errors import IcuConceptsError
from icu_concepts.library.datasets import datasets

__all__ = ["Check", "check"]


def check(database: PathLike | None = None) -> Check:
    """Coverage, prevalences, mortality by score and rejected rows, for each database in a built file.

    `database` defaults to ICU_CONCEPTS_DATABASE, or else icu_concepts.duckdb.
    """
    path = database_path(database)
    with reading(path) as connection:
        record = read_record(connection, path)
        if not record.inputs:
            raise IcuConceptsError(f"{path} has no record of a build to check. Use `icu-concepts build`.")
        held = [name for name in datasets() if name in record.inputs]
        return Check(
            definitions=record.latest.definitions,
            overrides=record.latest.changed_options,
            options=record.latest.options,
            built_by=sorted({built.version for built in record.tables.values()}),
            checked_by=RELEASE,
            databases=[checked(Tables(connection, record, name)) for name in held],
            absent_databases=[dataset.title for name, dataset in datasets().items() if name not in held],
            sources=Sources.of(record),
        )
