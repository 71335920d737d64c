"""How one result came about. The files in queries/ ask the models and their macros; Python only carries the answers."""

import operator

from icu_concepts.database.opening import PathLike, database_path, reading
from icu_concepts.database.record import read_record
from icu_concepts.database.writing import Sources
from icu_concepts.errors import IcuConceptsError, UsageError
from icu_concepts.explaining.explanation import Explanation
from icu_concepts.explaining.inquiry import Inquiry, Source
from icu_concepts.library import catalogue
from icu_concepts.library.catalogue import Model
from icu_concepts.library.datasets import datasets

__all__ = ["Explanation", "explain"]

BY_HOUR = ("sofa", "kdigo_stages", "norepinephrine_equivalent_dose", "urine_output_rate")
EXPLAINED = (*BY_HOUR, "first_day_sofa", "suspicion_of_infection", "sepsis3", "creatinine_baseline")


def explain(
    concept: str,
    *,
    stay: int | None = None,
    admission: int | str | None = None,
    hour: int | None = None,
    database: PathLike | None = None,
) -> Explanation:
    """Explain a concept's result for a stay or an admission. One that varies is explained at `hour`, or its worst.

    On CLIF, `admission` is the `hospitalization_id`, as text.
    """
    import duckdb

    model = catalogue.find(concept)
    if model.kind != "concept" or model.table not in EXPLAINED:
        raise UsageError(
            f"{model.name} has no explanation. These have, also after `eicu.` or `clif.`: {', '.join(EXPLAINED)}."
        )
    if (stay is None) == (admission is None):
        raise UsageError("Name either a stay (--stay ID) or a hospital admission (--admission ID).")
    if hour is not None and model.table not in BY_HOUR:
        raise UsageError(f"{model.name} does not vary by the hour. An hour suits: {', '.join(BY_HOUR)}.")
    stay, admission, hour = _whole("stay", stay), _admission_id(model, admission), _whole("hour", hour)

    path = database_path(database)
    with reading(path) as connection:
        record = read_record(connection, path)
        built = record.require(model)
        record.check_join(model, built.made_from)
        source = Source(connection, built.definitions, built.changed_options, catalogue.relation_of)
        try:
            explanation = Inquiry(source, model, stay=stay, admission=admission, hour=hour).explanation()
        except (duckdb.BinderException, duckdb.CatalogException) as error:
            raise IcuConceptsError(
                f"The tables in {path} lack what this version reads to explain {model.name} "
                f"({str(error).splitlines()[0]}). Build them again with: {record.build_command(model)}"
            ) from None
    explanation.sources, explanation.may_identify = Sources.of(record), record.may_identify(model.dataset)
    return explanation


def _admission_id(model: Model, admission: int | str | None) -> int | str | None:
    """The command gives text, whatever the database."""
    if not isinstance(admission, str):
        number = _whole("admission", admission)
        return str(number) if number is not None and datasets()[model.dataset].is_own_records else number
    if datasets()[model.dataset].is_own_records:
        return admission
    try:
        return int(admission)
    except ValueError:
        raise UsageError(f"The admission must be a whole number, not {admission!r}.") from None


def _whole(name: str, number: int | None) -> int | None:
    """Numbers go into SQL, and may come from a DataFrame."""
    try:
        return None if number is None else operator.index(number)
    except TypeError:
        raise UsageError(f"The {name} must be a whole number, not {number!r}.") from None
