"""The rules of some tables in words, with the values that they were built with.

A model's `methods` text holds only what is true under all options. `{option}` in it stands for the option's clause if
it is a whole sentence, and for its number otherwise. `{model.name}` is a value that a model states.
docs/developing.md describes the keys.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from icu_concepts.describing.citations import Bibliography, literature, works_behind
from icu_concepts.describing.settings import capitalised, setting, uncapitalised, value_words
from icu_concepts.library import catalogue
from icu_concepts.library.catalogue import Model
from icu_concepts.library.datasets import datasets, place_of
from icu_concepts.library.lifting import stated
from icu_concepts.library.options import Option, OptionValue
from icu_concepts.words import listed

PLACEHOLDER = re.compile(r"\{(\w+)\}")
_STATED = re.compile(r"\{(\w+)\.(\w+)\}")
_SENTENCE_END = re.compile(r"(?<=\.) (?=[A-Z{])")


@dataclass
class Rules:
    """For tables that were all built with the same `values`."""

    options: dict[str, Option]
    values: dict[str, OptionValue]
    lineage: list[Model]
    """The written models behind the tables."""
    datasets: set[str]
    works: Bibliography
    stated: set[str] = field(default_factory=set)
    """The options whose values have been given so far."""

    def rule(self, lead: str, model: Model) -> str:
        """The text opens with a noun phrase. A study table's may name options of a database that was not built."""
        first, *rest = _sentences(uncapitalised(model.meta.get("methods", model.description).strip()))
        datasets = self.datasets if model.is_study_table else {model.dataset}
        kept = [sentence for sentence in rest if all(map(self._readers, PLACEHOLDER.findall(sentence)))]
        opening = f"{lead} {model.name}{self.works.cite(literature(model))} gives {first}"
        return " ".join([*(self._filled(sentence, datasets) for sentence in (opening, *kept)), *self._on_some(model)])

    def _on_some(self, model: Model) -> Iterator[str]:
        """A study table's passages that hold on only some databases. They name those, unless there is no other."""
        for names, text in model.meta.get("methods_on", {}).items():
            if held := [name for name in names.split() if name in self.datasets]:
                passage = " ".join(self._filled(sentence, {*held}) for sentence in _sentences(text))
                yield passage if {*held} == self.datasets else capitalised(_on(held, uncapitalised(passage)))

    def remaining(self, names: Iterable[str]) -> Iterator[str]:
        """A sentence for each of these options that no rule has stated."""
        return (self._sentence(name, self.datasets) for name in names if name not in self.stated)

    def _filled(self, sentence: str, datasets: set[str]) -> str:
        self.stated.update(PLACEHOLDER.findall(sentence))
        if alone := PLACEHOLDER.fullmatch(sentence.removesuffix(".")):
            return self._sentence(alone[1], datasets)
        return PLACEHOLDER.sub(lambda name: value_words(self.options[name[1]], self.values[name[1]]), sentence)

    def _sentence(self, name: str, datasets: set[str]) -> str:
        """It names a database unless it holds for all those that are spoken of."""
        option, value = self.options[name], self.values[name]
        readers = self._readers(name) & datasets or datasets
        said: dict[str, list[str]] = defaultdict(list)
        for dataset in sorted(readers, key=place_of):
            said[setting(option, value, dataset)].append(dataset)
        if readers == datasets and len(said) == 1:
            [clause] = said
        else:
            clause = "; ".join(_on(names, words) for words, names in said.items())
        return f"{capitalised(clause)}{self.works.cite(works_behind(name, value))}."

    def _readers(self, name: str) -> set[str]:
        """The databases on which the option has a say."""
        models = [model for model in self.lineage if name in model.options]
        serves_all = any("study" in model.path.parts for model in models)
        return self.datasets if serves_all else {model.dataset for model in models}


def _on(names: list[str], words: str) -> str:
    return f"on {listed(datasets()[name].title for name in names)}, {words}"


def _sentences(text: str) -> list[str]:
    return _SENTENCE_END.split(_STATED.sub(lambda value: str(stated(value[1])[value[2]]), " ".join(text.split())))


def foundations(model: Model) -> Iterator[Model]:
    """The concepts without whose rules the model's own cannot be understood."""
    for foundation in map(catalogue.find, model.meta.get("methods_with", ())):
        yield foundation
        yield from foundations(foundation)
