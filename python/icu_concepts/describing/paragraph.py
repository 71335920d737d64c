"""The paragraph for a paper's methods section, from the models' YAML and the record of the build."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from icu_concepts import catalogue
from icu_concepts.catalogue import Model
from icu_concepts.database import PathLike, database_path, reading
from icu_concepts.describing.citations import Bibliography
from icu_concepts.describing.settings import BASE, setting, uncapitalised, value_words
from icu_concepts.errors import UsageError
from icu_concepts.options import Option, options
from icu_concepts.record import SAMPLE, Built, read_record

_DATASETS = {
    "mimic-iv": ("MIMIC-IV", "Johnson et al., Sci Data 2023;10:1"),
    "eicu": ("the eICU Collaborative Research Database", "Pollard et al., Sci Data 2018;5:180178"),
}
# A citation that names one of these is a credit to that project, rather than a concept's clinical source.
_PROJECTS = {
    "mimic-code": "Johnson et al., J Am Med Inform Assoc 2018;25:32",
    "eicu-code": "MIT Laboratory for Computational Physiology, eicu-code, https://github.com/MIT-LCP/eicu-code",
    "M4Bench": None,
}
_SENTENCE_END = re.compile(r"(?<=\.) (?=[A-Z`])")
_LAYOUT = re.compile(r"`|\b(rows?|columns?|seed)\b")
_CLAUSE_ON_A_COLUMN = re.compile(r"(, and|;) `.*")
_CLAUSES_IN_A_SENTENCE = 3
_ONLY_WITH = re.compile(r"\((\w+)=(\w+)\)$")


def methods(concepts: str | Iterable[str], *, database: PathLike | None = None) -> str:
    """One paragraph on how these concepts were derived in `database`, and its numbered references."""
    named = map(catalogue.find, [concepts] if isinstance(concepts, str) else concepts)
    models = list({model.name: model for model in named}.values())
    if not models:
        raise UsageError("Name at least one concept. `icu-concepts list` shows them.")
    path = database_path(database)
    with reading(path) as connection:
        record = read_record(connection, path)
    builds = [record.require(model) for model in models]
    made_from = {name for built in builds for name in built.made_from}
    parents = [model for model in catalogue.concepts() if model.dbt_name in made_from and model not in models]
    models, parents = ([_as_built(model, builds[0]) for model in group] for group in (models, parents))
    inputs = {
        built.dataset: built.input for name, built in record.tables.items() if name in made_from and built.dataset
    }
    works = Bibliography()
    sentences = [
        _origin([*models, *parents], builds, inputs, works),
        *(_definition(model, works) for model in models),
        *_foundations(parents, works),
        *_settings(builds),
    ]
    return f"{' '.join(sentences)}\n\n{works}"


def _as_built(model: Model, built: Built) -> Model:
    """A citation that ends in `(option=value)` is left out under any other value."""

    def applies(citation: str) -> bool:
        condition = _ONLY_WITH.search(citation)
        return not condition or built.option_values[condition[1]] == condition[2]

    return replace(model, citations=tuple(filter(applies, model.citations)))


def _origin(models: list[Model], builds: list[Built], inputs: dict[str, str | None], works: Bibliography) -> str:
    sources = []
    for dataset, origin in sorted(inputs.items(), reverse=True):
        name, citation = _DATASETS[dataset]
        sources.append(f"{'made-up data in the form of ' if origin == SAMPLE else ''}{name}{works.cite([citation])}")
    cited = " ".join(citation for model in models for citation in model.citations)
    credits = [name + works.cite([work] if work else []) for name, work in _PROJECTS.items() if name in cited]
    return (
        f"We derived clinical concepts from {_listed(sources)} with icu-concepts "
        f'{_listed(sorted({built.version for built in builds}))}, under its "{builds[0].definitions}" definitions'
        + (f", which build on those of {_listed(credits)}." if credits else ".")
    )


def _definition(model: Model, works: Bibliography) -> str:
    """A description opens with a noun phrase. Its later sentences are kept unless they speak of the table's layout."""
    first, *rest = _SENTENCE_END.split(" ".join(model.description.split()))
    opening = f"The concept {model.name}{works.cite(_literature(model))} gives {uncapitalised(first)}"
    shortened = (_CLAUSE_ON_A_COLUMN.sub(".", sentence) for sentence in rest)
    kept = [sentence for sentence in shortened if not _LAYOUT.search(sentence)]
    return " ".join([opening, *kept]).replace("`", "").replace("NULL", "missing")


def _foundations(parents: list[Model], works: Bibliography) -> Iterator[str]:
    if names := [model.name + works.cite(_literature(model)) for model in parents if _literature(model)]:
        yield f"The derivation draws on the concept{'s' if names[1:] else ''} {_listed(names)}."


def _literature(model: Model) -> list[str]:
    credits = (*_PROJECTS, *(citation for _, citation in _DATASETS.values()))
    return [citation for citation in model.citations if not any(credit in citation for credit in credits)]


def _settings(builds: list[Built]) -> Iterator[str]:
    """Every span of time, every departure of the set from the base, and every departure of the user from the set."""
    built, used = builds[0], {name for built in builds for name in built.options_used}
    values, overrides = built.option_values, built.changed_options
    spans, of_set, of_user = [], [], []
    for option in (option for option in options().values() if option.name in used):
        clause = setting(option, values[option.name])
        if option.name in overrides:
            of_user.append(clause + _instead(option, built.definitions))
        elif values[option.name] != option.sets[BASE]:
            of_set.append(clause)
        elif option.is_numeric:
            spans.append(clause)
    yield from _sentences("", spans)
    yield from _sentences(f"The {built.definitions} definitions depart from the standard rules as follows. ", of_set)
    changes = "one setting, which takes" if len(of_user) == 1 else f"{len(of_user)} settings, which take"
    yield from _sentences(f"We changed {changes} precedence over the above. ", of_user)


def _instead(option: Option, definitions: str) -> str:
    return f" (instead of {value_words(option, option.sets[definitions])})" if option.is_numeric else ""


def _sentences(lead: str, clauses: list[str]) -> Iterator[str]:
    for start in range(0, len(clauses), _CLAUSES_IN_A_SENTENCE):
        sentence = "; ".join(clauses[start : start + _CLAUSES_IN_A_SENTENCE])
        yield f"{'' if start else lead}{sentence[0].upper()}{sentence[1:]}."


def _listed(items: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))
