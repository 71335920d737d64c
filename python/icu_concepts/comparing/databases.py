"""Compares two built databases, concept by concept."""

from collections.abc import Iterable
from pathlib import Path

from icu_concepts.comparing.comparison import Comparison
from icu_concepts.comparing.concepts import concept_difference
from icu_concepts.comparing.result import Database, OptionDifference
from icu_concepts.comparing.sides import both_sides, differing_sources
from icu_concepts.comparing.stays import Stays
from icu_concepts.database.opening import PathLike
from icu_concepts.database.record import Built, Record
from icu_concepts.database.writing import Sources
from icu_concepts.errors import IcuConceptsError, UsageError
from icu_concepts.library import catalogue
from icu_concepts.library.catalogue import Model
from icu_concepts.library.datasets import datasets, place_of
from icu_concepts.library.options import OptionValue, definitions_in_words, options

_Change = tuple[str, OptionValue | None, OptionValue | None]


def compare(a: PathLike, b: PathLike, *, concepts: str | Iterable[str] = ()) -> Comparison:
    """What changes from database `a` to database `b`, in the named concepts or else in all that both have."""
    named = [catalogue.find(name) for name in ([concepts] if isinstance(concepts, str) else concepts)]
    if any(model.is_study_table for model in named):
        raise UsageError("A study table mixes databases. Compare the concepts that it is made from.")
    models = list({model.name: model for model in named or catalogue.concepts() if not model.is_study_table}.values())
    models.sort(key=lambda model: place_of(model.dataset))
    with both_sides(Path(a).expanduser().absolute(), Path(b).expanduser().absolute()) as sides:
        side_a, side_b = sides
        refused = {model.name: doubt for model in models for side in sides if (doubt := side.doubt(model))}
        for model in named:
            if model.name in refused:
                raise IcuConceptsError(f"{model.name} cannot be compared: {refused[model.name]}. Build it again.")
            for side in sides:
                side.record.require(model)
        in_a, in_b = (
            [model for model in models if model.dbt_name in side.record.tables and model.name not in refused]
            for side in sides
        )
        shared = [model for model in in_a if model in in_b]
        if not shared:
            raise IcuConceptsError(f"{a} and {b} have no recorded concept in common. Build the same ones in both.")
        stays = {name: Stays(datasets()[name], *sides) for name in {model.dataset for model in shared}}
        return Comparison(
            a=_database(side_a.record, shared),
            b=_database(side_b.record, shared),
            differing_sources=differing_sources(side_a, side_b, shared),
            options=_option_differences(side_a.record, side_b.record, shared),
            concepts=[
                concept_difference(side_a.connection, model, *stays[model.dataset].relations(model)) for model in shared
            ],
            only_in_a=[model.name for model in in_a if model not in shared],
            only_in_b=[model.name for model in in_b if model not in shared],
            refused=refused,
            other_code=[
                model.name for model in shared if len({side.record.require(model).code_hash for side in sides}) > 1
            ],
            sources=Sources.of(side_a.record, side_b.record),
            numbered_stays={name: own.numbered for name, own in stays.items() if own.numbered},
        )


def _database(record: Record, models: list[Model]) -> Database:
    latest = record.latest
    references = {
        model.name: definitions_in_words(built.definitions, built.changed_options)
        for model in models
        if model.kind == "reference" and (built := record.require(model))
    }
    return Database(
        str(record.path), latest.definitions, latest.changed_options, record.inputs, latest.version, references
    )


def _option_differences(a: Record, b: Record, models: list[Model]) -> list[OptionDifference]:
    """Those of the files, and of each table: a reference need not have the options of its file."""
    readers: dict[_Change, list[str]] = {change: [] for change in _changes(a.latest, b.latest)}
    for model in models:
        in_a, in_b = a.require(model), b.require(model)
        for change in _changes(in_a, in_b):
            if change[0] in (*in_a.options_used, *in_b.options_used):
                readers.setdefault(change, []).append(model.name)
    meanings = {name: option.meaning for name, option in options().items()}
    return [
        OptionDifference(name, meanings.get(name, "An option of another release"), before, after, read_by)
        for (name, before, after), read_by in readers.items()
    ]


def _changes(a: Built, b: Built) -> list[_Change]:
    in_a, in_b = a.option_values, b.option_values
    return [(name, in_a.get(name), in_b.get(name)) for name in in_a | in_b if in_a.get(name) != in_b.get(name)]
