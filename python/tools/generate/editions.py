"""An edition is a further place where the written rules run. It decides what its copies read."""

from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from icu_concepts.errors import IcuConceptsError
from icu_concepts.library.catalogue import Model
from icu_concepts.library.datasets import datasets
from tools.generate.written import FOLDER, WrittenModels


class Edition(Protocol):
    @property
    def name(self) -> str:
        """Its folder below models/generated."""

    @property
    def prefix(self) -> str:
        """Starts the name of each copy."""

    @property
    def purpose(self) -> str:
        """Ends a copy's description."""

    @property
    def origin_key(self) -> str:
        """Under which a copy's `meta` names its original."""

    @property
    def never_had(self) -> tuple[str, ...]:
        """The options whose quirks are taken out of its copies."""

    def folder(self, original: Model) -> Path:
        """Where the copy of a model goes."""

    def owns(self, written: WrittenModels, model: str) -> bool:
        """Whether a written model belongs to the edition, and so may read only what a copy may."""

    def parent(self, written: WrittenModels, reader: str, name: str) -> str:
        """What a copy reads where its original, `reader`, reads `name`."""


class PaperEdition:
    """What the references read. The macro `is_pinned` gives each copy the paper's options, by its prefix."""

    name = "m4bench"
    prefix = "m4bench_"
    purpose = "under the options of the M4Bench paper, for the references"
    origin_key = "copy_of"
    never_had = ()

    def folder(self, original: Model) -> Path:
        return FOLDER / self.name / next(part for part in original.path.parts[1:] if part != FOLDER.name)

    def owns(self, written: WrittenModels, model: str) -> bool:
        return written.models[model].kind == "reference"

    def parent(self, written: WrittenModels, reader: str, name: str) -> str:
        """A model that no option can change is shared."""
        is_copied = written.graph.options_behind(name) and not self.owns(written, name)
        return self.prefix + name if is_copied else name


@dataclass(frozen=True)
class DatabaseEdition:
    """The shared rules, which are MIMIC-IV's models, over the inputs in models/<name>/inputs."""

    name: str
    never_had: tuple[str, ...]
    origin_key = "shared_rule"

    @property
    def title(self) -> str:
        return datasets()[self.name].title

    @property
    def prefix(self) -> str:
        return f"{self.name}_common_"

    @property
    def purpose(self) -> str:
        return f"over {self.title}'s inputs"

    def folder(self, original: Model) -> Path:
        return FOLDER / self.name

    def owns(self, written: WrittenModels, model: str) -> bool:
        return written.models[model].path.parts[1] == self.name

    def inputs(self, written: WrittenModels) -> dict[str, Model]:
        """By the name of the model of MIMIC-IV that each stands in for."""
        own = (model for name, model in written.models.items() if self.owns(written, name) and model.is_input)
        return {model.dbt_name.removeprefix(f"{self.name}_"): model for model in own}

    def parent(self, written: WrittenModels, reader: str, name: str) -> str:
        """An input of that name replaces even a shared rule."""
        model = written.models.get(name)
        if (model.path if model else written.seeds[name]).parts[1] in (self.name, "common"):
            return name
        if name in self.inputs(written):
            return f"{self.name}_{name}"
        if model is None or model.kind == "staging":
            raise IcuConceptsError(
                f"{reader} cannot run on {self.title}, since it reads MIMIC-IV's {name}. Let it read an input instead, "
                f"or write {self._input_path(reader)} to stand in for it."
            )
        if model.is_input:
            raise IcuConceptsError(
                f"{reader} reads the input {name}, which {self.title} lacks. Write {self._input_path(name)}, "
                f"to the contract in {model.path.with_suffix('.yml').as_posix()}."
            )
        return self.prefix + name

    def _input_path(self, name: str) -> str:
        return f"models/{self.name}/inputs/{self.name}_{name}.sql"


# Faults of mimic-code alone. Where another database has no peer that shares them, its copies leave them out.
_MIMIC_CODE_QUIRKS = (
    "aki_criteria",
    "other_stays",
    "outside_stay",
    "part_day_urine",
    "score_rules",
    "simultaneous_culture",
    "unknown_values",
    "urine_gaps",
)
DATABASES = (
    DatabaseEdition("eicu", never_had=(*_MIMIC_CODE_QUIRKS, "overlapping_infusions")),
    DatabaseEdition("clif", never_had=(*_MIMIC_CODE_QUIRKS, "implausible_values")),
)
EDITIONS: tuple[Edition, ...] = (*DATABASES, PaperEdition())
