"""The models that people write, and what each one reads."""

import re
from functools import cache
from pathlib import Path

from icu_concepts.library import catalogue
from icu_concepts.library.catalogue import Model
from icu_concepts.library.macros import Macros
from tools.generate.excerpts import with_fresh_excerpts

FOLDER = Path("models", "generated")
REF = re.compile(r"""\bref\(\s*(['"])(?P<name>\w+)\1\s*\)""")
"""A `ref` that names its model outright. Only these can be renamed in a copy."""


class WrittenModels:
    """They are read without the generated ones, which may be stale, damaged or absent."""

    def __init__(self, root: Path) -> None:
        self._root = root
        paths = (path for path in catalogue.model_paths(root) if not path.is_relative_to(root / FOLDER))
        self.models: dict[str, Model] = {model.dbt_name: model for model in catalogue.read_models(root, paths)}
        self.seeds = {path.stem: path.relative_to(root) for path in (root / "seeds").rglob("*.csv")}
        texts = {name: (root / model.path).read_text(encoding="utf-8") for name, model in self.models.items()}
        self.sql = {name: with_fresh_excerpts(name, texts) for name in texts}
        self.parents = cache(self._parents)
        self.follows_options = cache(self._follows_options)

    def add(self, copy: Model, sql: str) -> None:
        """A later edition may copy an earlier one's copy."""
        self.models[copy.dbt_name], self.sql[copy.dbt_name] = copy, sql

    def _parents(self, sql: str) -> list[str]:
        """The models and seeds that some SQL reads under any set, through its macros and loops too."""
        names: dict[str, str] = {}
        for definitions in Macros(root=self._root).call("definition_sets"):
            macros = Macros(
                {"definitions": definitions},
                self._root,
                ref=lambda name: names.setdefault(name, name),
                read_source=lambda *_: "",
            )
            macros.render(sql)
        return list({**names, **dict.fromkeys(call["name"] for call in REF.finditer(sql))})

    def _follows_options(self, name: str) -> bool:
        """Whether an option can change the model's rows, itself or through an ancestor."""
        if name not in self.models:
            return False
        return bool(self.models[name].options) or any(map(self.follows_options, self.parents(self.sql[name])))
