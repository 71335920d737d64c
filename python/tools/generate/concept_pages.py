"""Writes the concept catalogue, docs/concepts/, from the models' YAML: an index, and a page for each folder."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from icu_concepts.library import catalogue
from icu_concepts.library.catalogue import Model
from icu_concepts.library.graph import project_graph, steps_of
from icu_concepts.library.options import DEFAULT_DEFINITIONS
from icu_concepts.paths import PROJECT_ROOT

FOLDER = PROJECT_ROOT / "docs" / "concepts"
_NOTICE = "<!-- Written by `make generate` from the models' YAML. Edit that, not this. -->"
_INTRODUCTION = (
    "Each entry gives a table's model, grain, key, columns, units, sources and known limits. Concepts and study tables "
    f"are described as the default definitions, `{DEFAULT_DEFINITIONS}`, build them. References are the M4Bench "
    "paper's under every set. [Differences](../differences.md) says what the other sets and each option change."
)


def pages() -> dict[str, str]:
    """The text of each page, by file name."""
    groups: dict[str, list[Model]] = defaultdict(list)
    for model in catalogue.public_models():
        groups["-".join(model.path.parts[1:-1])].append(model)
    index = ["# Concept catalogue", _INTRODUCTION]
    texts = {}
    for group, models in groups.items():
        title = "/".join(models[0].path.parts[1:-1])
        rows = [
            (f"[{model.name}]({group}.md#{_anchor(model)})", model.grain, _key(model), _links([model]))
            for model in models
        ]
        index += [f"## {title}", _table(("Table", "One row per", "Key", "Model"), rows)]
        texts[f"{group}.md"] = _page([f"# {title}", *(part for model in models for part in _entry(model))])
    return {"README.md": _page(index), **texts}


def write() -> None:
    FOLDER.mkdir(exist_ok=True)
    for old in FOLDER.glob("*.md"):
        old.unlink()
    for name, text in pages().items():
        (FOLDER / name).write_text(text, encoding="utf-8", newline="\n")


def _entry(model: Model) -> list[str]:
    steps = [catalogue.written_as(step) for step in steps_of(model)]
    facts = {
        "Table": f"`{model.relation}`, from {_links([model])}",
        "Built on": _links(step for step in steps if step.kind == "concept"),
        "Steps and inputs": _links(step for step in steps if step.kind == "helper"),
        "Reads": _links(_concepts_read(model)),
        "One row per": model.grain,
        "Key": _key(model) if model.key else f"none. {model.no_key}",
        "Its own options": _names(model.options),
        "Skill": model.skill and f"[{model.skill}](../../skills/{model.skill}/SKILL.md)",
        "Sources": ". ".join(citation.rstrip(".") for citation in model.citations),
    }
    columns = [(f"`{column.name}`", column.unit or "", column.description) for column in model.columns]
    return [
        f"## {model.name}",
        model.description,
        _bullets(f"**{label}:** {fact}" for label, fact in facts.items() if fact),
        _table(("Column", "Unit", "Meaning"), columns),
        *(["Known limits:", _bullets(model.limits)] if model.limits else []),
    ]


def _concepts_read(model: Model) -> list[Model]:
    """By the model or its steps."""
    models, steps = catalogue.by_dbt_name(), steps_of(model)
    names = {name for reader in (model, *steps) for name in project_graph().parents(reader.dbt_name)}
    parents = (
        catalogue.written_as(models[name]) for name in sorted(names & models.keys()) if models[name] not in steps
    )
    return [parent for parent in parents if parent.kind == "concept"]


def _links(models: Iterable[Model]) -> str:
    """A shared rule is linked once, though both databases run it."""
    paths = dict.fromkeys(model.path for model in models)
    return ", ".join(f"[{path.name}](../../{path.as_posix()})" for path in paths)


def _anchor(model: Model) -> str:
    return model.name.replace(".", "")


def _key(model: Model) -> str:
    return _names(model.key) or "none"


def _names(names: Iterable[str]) -> str:
    return ", ".join(f"`{name}`" for name in names)


def _bullets(items: Iterable[str]) -> str:
    return "\n".join(f"- {' '.join(item.split())}" for item in items)


def _table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [header, ["---"] * len(header), *rows]
    return "\n".join(f"| {' | '.join(map(_cell, line))} |" for line in lines)


def _cell(text: str) -> str:
    return " ".join(text.split()).replace("|", "\\|")


def _page(parts: Iterable[str]) -> str:
    return "\n\n".join([_NOTICE, *parts]) + "\n"
