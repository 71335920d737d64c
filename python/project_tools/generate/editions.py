"""An edition is a further place where the written rules run. It decides what its copies read."""

from typing import Protocol

from project_tools.generate.written import WrittenModels


class Edition(Protocol):
    name: str
    """Its folder below models/generated."""
    prefix: str
    """Starts the name of each copy."""
    purpose: str
    """Ends a copy's description."""

    def owns(self, written: WrittenModels, model: str) -> bool:
        """Whether a written model belongs to the edition, and so may read only what a copy may."""

    def parent(self, written: WrittenModels, name: str) -> str:
        """What a copy reads where its original reads `name`."""


class PaperEdition:
    """What the references read. The macro `is_pinned` gives each copy the paper's options, by its prefix."""

    name = "m4bench"
    prefix = "m4bench_"
    purpose = "under the options of the M4Bench paper, for the references"

    def owns(self, written: WrittenModels, model: str) -> bool:
        return written.models[model].kind == "reference"

    def parent(self, written: WrittenModels, name: str) -> str:
        """A model that no option can change is shared."""
        is_copied = written.follows_options(name) and not self.owns(written, name)
        return self.prefix + name if is_copied else name


EDITIONS: tuple[Edition, ...] = (PaperEdition(),)
