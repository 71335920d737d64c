"""The paragraph for a paper's methods section, from the models' YAML and the record of the build."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from icu_concepts.database.opening import PathLike, database_path, reading
from icu_concepts.database.record import SAMPLE, Record, read_record
from icu_concepts.describing.citations import PROJECTS, Bibliography, literature
from icu_concepts.describing.rules import Rules, foundations
from icu_concepts.describing.settings import subject
from icu_concepts.errors import UsageError
from icu_concepts.library import catalogue
from icu_concepts.library.catalogue import Model
from icu_concepts.library.datasets import datasets, place_of
from icu_concepts.library.options import PAPER_DEFINITIONS, options
from icu_concepts.words import listed

_MENDING_DEFINITIONS = "corrected"


def methods(concepts: str | Iterable[str], *, database: PathLike | None = None) -> str:
    """One paragraph on how these concepts were derived in `database`, and its numbered references."""
    if not isinstance(concepts, Iterable):
        raise UsageError("Name the tables to describe, such as ['study.stays', 'study.measurements'].")
    named = map(catalogue.find, [concepts] if isinstance(concepts, str) else concepts)
    models = list({model.name: model for model in named}.values())
    if not models:
        raise UsageError("Name at least one concept. `icu-concepts list` shows them.")
    path = database_path(database)
    with reading(path) as connection:
        return paragraph(models, read_record(connection, path))


def paragraph(models: Sequence[Model], record: Record) -> str:
    """Concepts come before references, and tables of other definitions get a passage of their own."""
    groups: dict[tuple[object, ...], list[Model]] = defaultdict(list)
    for model in sorted(models, key=lambda model: model.kind):
        built = record.require(model)
        groups[model.kind, built.definitions, *sorted(built.changed_options.items())].append(model)
    works = Bibliography()
    passages = [_Passage(group, record, works).text(is_first=not nth) for nth, group in enumerate(groups.values())]
    return f"{' '.join(passages)}\n\n{works}"


class _Passage:
    """On concepts, or references, that were built under the same definitions."""

    def __init__(self, models: list[Model], record: Record, works: Bibliography) -> None:
        self.models, self.works, self.options = models, works, options()
        self.are_references = models[0].kind == "reference"
        builds = [record.require(model) for model in models]
        self.built = builds[0]
        parents = [
            (built, record.tables[name]) for built in builds for name in built.made_from if name in record.tables
        ]
        # A parent that has been built again since is not what the table was made from.
        self.inputs = {each.dataset: each.input for each in (*(row for _, row in parents), *builds) if each.dataset}
        self.versions = sorted({parent.version for built, parent in parents if parent.built_at <= built.built_at})
        originals = {model.dbt_name: model.original for model in catalogue.models()}
        self.ancestors = [{originals.get(name) for name in built.made_from} for built in builds]
        names = set().union(*self.ancestors)
        self.lineage = [model for model in catalogue.models() if model.dbt_name in names]
        self.used = {
            name
            for model, built in zip(models, builds, strict=True)
            for name in built.options_used
            if name in self.options and name not in model.meta.get("methods_without", ())
        }
        self.changed = [name for name in self.built.changed_options if name in self.used]

    def text(self, is_first: bool) -> str:
        return " ".join([self._origin(is_first), *self._changes(), *self._rules(), *self._other_sources()])

    def _origin(self, is_first: bool) -> str:
        databases = [
            ("made-up data in the form of " if self.inputs[name] == SAMPLE else "")
            + dataset.in_a_paper
            + self.works.cite([dataset.citation])
            for name, dataset in datasets().items()
            if name in self.inputs
        ]
        return (
            f"We {'' if is_first else 'also '}derived {self._tables()} from {listed(databases)} with icu-concepts "
            f'{listed(self.versions)}, {"starting from" if self.changed else "under"} its "{self.built.definitions}" '
            f"definitions{self._credits()}."
        )

    def _tables(self) -> str:
        if not self.are_references:
            return "clinical concepts"
        values = self.built.option_values
        are_papers = all(values[name] == self.options[name].sets[PAPER_DEFINITIONS] for name in self.used)
        return f"{'' if are_papers else 'variants of '}reference tables of the M4Bench benchmark"

    def _credits(self) -> str:
        cited = " ".join(citation for model in self.lineage for citation in model.citations)
        credits = [name + self.works.cite([work] if work else []) for name, work in PROJECTS.items() if name in cited]
        if not credits:
            return ""
        mending = ", with known faults mended" if self.built.definitions == _MENDING_DEFINITIONS else ""
        return f", which build on those of {listed(credits)}{mending}"

    def _changes(self) -> Iterator[str]:
        if subjects := [subject(self.options[name]) for name in self.changed]:
            count = f"{len(subjects)} settings" if subjects[1:] else "one setting"
            yield f"We changed {count}: {listed(subjects)}."

    def _rules(self) -> Iterator[str]:
        rules = Rules(self.options, self.built.option_values, self.lineage, set(self.inputs), self.works)
        underlying = "For the reference, the underlying concept" if self.are_references else "The underlying concept"
        described = {model.name for model in self.models}
        for model in self.models:
            yield rules.rule(f"The {model.kind}", model)
            for foundation in foundations(model):
                if foundation.name not in described:
                    described.add(foundation.name)
                    yield rules.rule(underlying, foundation)
        yield from rules.remaining(self.changed)

    def _other_sources(self) -> Iterator[str]:
        """The concepts further up, where they add to the bibliography."""
        names = [
            model.name + self.works.cite(literature(model))
            for model in sorted(self.lineage, key=lambda model: place_of(model.dataset))
            if model.kind == "concept" and self._has_bearing(model) and self.works.lacks_any(literature(model))
        ]
        if names:
            yield f"The derivation also drew on the concept{'s' if names[1:] else ''} {listed(names)}."

    def _has_bearing(self, ancestor: Model) -> bool:
        return any(
            ancestor.dbt_name in names and ancestor.table not in model.meta.get("methods_without", ())
            for model, names in zip(self.models, self.ancestors, strict=True)
        )
