"""What the project's YAML says of each model, and the rows of its seeds, read without dbt."""

import csv
import difflib
import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, Literal

import yaml

from icu_concepts.errors import UsageError
from icu_concepts.paths import PROJECT_ROOT

Kind = Literal["concept", "reference", "staging", "helper"]

_DOC_BLOCK = re.compile(r"\{%-?\s*docs\s+(\w+)\s*-?%\}(.*?)\{%-?\s*enddocs\s*-?%\}", re.DOTALL)
_DOC_CALL = re.compile(r"""\{\{\s*doc\(\s*["'](\w+)["']\s*\)\s*\}\}""")
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


@dataclass(frozen=True)
class Column:
    name: str
    description: str
    unit: str | None


@dataclass(frozen=True)
class Model:
    name: str
    """What users call it: `sofa`, `eicu.sofa`, `mimic_sofa_24h`."""
    dbt_name: str
    """What dbt calls it: `sofa`, `eicu_sofa`, `ref_mimic_sofa_24h`."""
    kind: Kind
    schema: str
    table: str
    path: Path
    """The SQL file, relative to the project's root."""
    description: str
    tags: tuple[str, ...]
    grain: str
    """The words after "one row per"."""
    key: tuple[str, ...]
    no_key: str | None
    """Why the key is empty."""
    options: tuple[str, ...]
    """The options that the model itself reads, without its parents'."""
    skill: str | None
    citations: tuple[str, ...]
    limits: tuple[str, ...]
    peer_limits: tuple[str, ...]
    """Those that hold only under a peer's set."""
    contract: dict[str, Any] | None
    columns: tuple[Column, ...]
    meta: dict[str, Any]
    """All of `config.meta`, as written."""

    @property
    def dataset(self) -> str:
        """The database that it is built from, as the record and the command's flags name it."""
        return next((name for name in ("eicu", "clif") if name in self.path.parts), "mimic-iv")

    @property
    def is_study_table(self) -> bool:
        """These hold whichever databases were built, so `dataset` says nothing of them."""
        return self.schema == "study"

    @property
    def is_input(self) -> bool:
        """What a database supplies to the shared rules and the study tables."""
        return self.path.parent.name == "inputs"

    @property
    def original(self) -> str:
        """The dbt name of the model that this one is a copy of under the paper's options, or else its own."""
        return str(self.meta.get("copy_of", self.dbt_name))

    @property
    def shared_rule(self) -> str | None:
        """The dbt name of the model that this one runs over another database's inputs."""
        return self.meta.get("shared_rule")

    @property
    def relation(self) -> str:
        return f"{self.schema}.{self.table}"


def models(root: Path = PROJECT_ROOT) -> tuple[Model, ...]:
    """Every model, internal ones too, in the order of their paths."""
    return models_in(root)


@cache
def models_in(root: Path) -> tuple[Model, ...]:
    """Without a default, since the cache would take the default and the same path for two projects."""
    return read_models(root, model_paths(root))


def by_dbt_name(root: Path = PROJECT_ROOT) -> dict[str, Model]:
    return {model.dbt_name: model for model in models(root)}


def relation_of(dbt_name: str, root: Path = PROJECT_ROOT) -> str:
    """The schema and table of a model. Any other name is taken for a seed's."""
    model = by_dbt_name(root).get(dbt_name)
    return model.relation if model else f"lookup.{dbt_name}"


def sql_of(model: Model, root: Path = PROJECT_ROOT) -> str:
    """As written, with its Jinja."""
    return (root / model.path).read_text(encoding="utf-8")


def model_paths(root: Path) -> list[Path]:
    return [path for path in sorted((root / "models").rglob("*.sql")) if path.parent.name != "unit_tests"]


def read_models(root: Path, paths: Iterable[Path]) -> tuple[Model, ...]:
    docs = {
        name: text.strip()
        for path in (root / "models").rglob("*.md")
        for name, text in _DOC_BLOCK.findall(path.read_text(encoding="utf-8"))
    }
    return tuple(_model(root, path, docs) for path in paths)


def written_as(model: Model) -> Model:
    """The model that a generated one is a copy of, or else itself."""
    original = by_dbt_name()[model.original]
    return by_dbt_name()[original.shared_rule or original.dbt_name]


def public_models(root: Path = PROJECT_ROOT) -> tuple[Model, ...]:
    """The concepts, then the references."""
    return (*concepts(root), *references(root))


def concepts(root: Path = PROJECT_ROOT) -> tuple[Model, ...]:
    return tuple(model for model in models(root) if model.kind == "concept")


def references(root: Path = PROJECT_ROOT) -> tuple[Model, ...]:
    return tuple(model for model in models(root) if model.kind == "reference")


def lookup(name: str, root: Path = PROJECT_ROOT) -> Model | None:
    """The concept or reference with this name, dbt name or schema.table, in any letter case."""
    wanted = name.lower()
    # `eicu_oasis` is the name of a reference, and also dbt's name for a concept.
    named = [model for model in public_models(root) if wanted in (model.name, model.relation)]
    return next(iter(named or [model for model in public_models(root) if model.dbt_name == wanted]), None)


def find(name: str, root: Path = PROJECT_ROOT) -> Model:
    """As `lookup`, but an unknown name is an error that suggests near ones."""
    model = lookup(name, root)
    if model is None:
        raise UsageError(f"There is no concept or reference '{name}'. {suggestion(name, root)}")
    return model


def suggestion(name: str, root: Path = PROJECT_ROOT) -> str:
    """A sentence that helps someone who gave an unknown name."""
    names = [model.name for model in public_models(root)]
    near = difflib.get_close_matches(name.lower(), names) or [other for other in names if name.lower() in other][:3]
    return f"Did you mean {' or '.join(near)}?" if near else "`icu-concepts list` shows the names."


def seed_paths(root: Path = PROJECT_ROOT) -> dict[str, Path]:
    return {path.stem: path for path in (root / "seeds").rglob("*.csv")}


@cache
def seed_types() -> dict[str, dict[str, str]]:
    """Each seed's declared `column_types`."""
    return {
        seed["name"]: seed.get("config", {}).get("column_types", {})
        for path in PROJECT_ROOT.glob("seeds/*/*.yml")
        for seed in read_yaml(path)["seeds"]
    }


def seed(name: str, root: Path = PROJECT_ROOT) -> list[dict[str, str]]:
    """A seed's rows. Every cell is text, and an empty one is ''."""
    path = seed_paths(root).get(name)
    if path is None:
        raise UsageError(f"There is no seed '{name}'.")
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def read_yaml(path: Path) -> Any:
    return yaml.load(path.read_text(encoding="utf-8"), Loader=_LOADER)


def _place(path: Path) -> tuple[Kind, str]:
    """The kind and schema that a model has by its folder."""
    folders = path.parts[1:-1]
    if "staging" in folders:
        return "staging", "staging"
    if {"inputs", "steps", "generated"} & set(folders):
        return "helper", "helper"
    if folders[0] == "study":
        return "concept", "study"
    if folders[0] == "reference":
        return "reference", "reference"
    return "concept", f"{folders[0]}_derived"


def _declaration(sql: Path) -> dict[str, Any]:
    path = sql.with_suffix(".yml")
    if not path.exists():
        return {}
    declared = read_yaml(path).get("models", [])
    return next((entry for entry in declared if entry["name"] == sql.stem), {})


def _model(root: Path, sql: Path, docs: dict[str, str]) -> Model:
    def description(entry: dict[str, Any]) -> str:
        return _DOC_CALL.sub(lambda call: docs[call[1]], entry.get("description", "")).strip()

    declared = _declaration(sql)
    config = declared.get("config", {})
    meta = config.get("meta", {})
    path = sql.relative_to(root)
    kind, schema = _place(path)
    table = config.get("alias", sql.stem)
    return Model(
        name={"eicu_derived": "eicu.", "clif_derived": "clif.", "study": "study."}.get(schema, "") + table,
        dbt_name=sql.stem,
        kind=kind,
        schema=schema,
        table=table,
        path=path,
        description=description(declared),
        tags=_words(config.get("tags")),
        grain=meta.get("grain", ""),
        key=_words(meta.get("key")),
        no_key=meta.get("no_key"),
        options=_words(meta.get("options")),
        skill=meta.get("skill"),
        citations=_words(meta.get("citations")),
        limits=_words(meta.get("limits")),
        peer_limits=_words(meta.get("peer_limits")),
        contract=meta.get("contract"),
        columns=tuple(
            Column(column["name"], description(column), column.get("config", {}).get("meta", {}).get("unit"))
            for column in declared.get("columns", [])
        ),
        meta=meta,
    )


def _words(value: str | list[str] | None) -> tuple[str, ...]:
    """YAML allows one item without a list around it."""
    return (value,) if isinstance(value, str) else tuple(value or ())
