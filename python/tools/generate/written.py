"""The models that people write, and what each one reads."""

from pathlib import Path

from icu_concepts.library import catalogue
from icu_concepts.library.catalogue import Model
from icu_concepts.library.graph import Graph
from tools.generate.excerpts import with_fresh_excerpts

FOLDER = Path("models", "generated")
HEADER = "Written by `make generate` from {}. Edit that, not this."


def generated_paths(root: Path) -> set[Path]:
    """From the project's root. Projections lie among the written models, and are known by their header."""
    paths = (path.relative_to(root) for path in (root / "models").rglob("*.*"))
    opening = HEADER.partition("{}")[0].encode()
    return {
        path
        for path in paths
        if path.is_relative_to(FOLDER) or (root / path).read_bytes().lstrip(b"#- ").startswith(opening)
    }


class WrittenModels:
    """They are read without the generated ones, which may be stale, damaged or absent."""

    def __init__(self, root: Path) -> None:
        generated = generated_paths(root)
        paths = (path for path in catalogue.model_paths(root) if path.relative_to(root) not in generated)
        self.models: dict[str, Model] = {model.dbt_name: model for model in catalogue.read_models(root, paths)}
        self.seeds = {name: path.relative_to(root) for name, path in catalogue.seed_paths(root).items()}
        texts = {name: catalogue.sql_of(model, root) for name, model in self.models.items()}
        self.sql = {name: with_fresh_excerpts(name, texts) for name in texts}
        self.graph = Graph(self.models, self.sql, root)

    def add(self, copy: Model, sql: str) -> None:
        """A later edition may copy an earlier one's copy."""
        self.models[copy.dbt_name], self.sql[copy.dbt_name] = copy, sql
