"""Which models a skill describes, and its texts under some options."""

import difflib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import jinja2
import yaml

from icu_concepts.errors import UsageError
from icu_concepts.library import catalogue
from icu_concepts.library.graph import options_behind
from icu_concepts.library.options import DEFAULT_DEFINITIONS, PAPER_DEFINITIONS, Definitions, OptionValue, resolve
from icu_concepts.paths import PROJECT_ROOT
from icu_concepts.skills.side_files import MAIN_FILE, SideFiles, in_place
from icu_concepts.skills.templating import SUFFIX, names, reflowed, template_environment
from icu_concepts.words import listed


def benchmark_names() -> tuple[str, ...]:
    """The skills of the benchmark's references. A solver is given no other."""
    return tuple(sorted({model.skill for model in catalogue.references() if model.skill}))


def models_of(name: str, root: Path = PROJECT_ROOT) -> tuple[catalogue.Model, ...]:
    """What a skill describes: the references that name it or, without any, the concepts that do. It may be nothing."""
    if name not in names():
        raise UsageError(f"There is no skill '{name}'. {_suggestion(name, root)}")
    naming = [model for model in catalogue.public_models(root) if model.skill == name]
    return tuple([model for model in naming if model.kind == "reference"] or naming)


def _suggestion(name: str, root: Path) -> str:
    """People type a part of a skill's name, the name of what it describes, or a slip."""
    typed = name.lower().replace("_", "-")
    near = (
        [skill for skill in names() if f"-{typed}-" in f"-{skill}-"]
        or [model.skill for model in catalogue.public_models(root) if model.skill and model.name == name.lower()]
        or difflib.get_close_matches(typed, names())
        or [skill for skill in names() if skill.startswith(typed)]
    )
    return f"Did you mean {listed(near, 'or')}?" if near else f"The skills are: {', '.join(names())}."


def render(
    name: str,
    definitions: str | None = None,
    overrides: Mapping[str, OptionValue] | None = None,
    root: Path = PROJECT_ROOT,
) -> str:
    """The whole skill as one text, which is a valid SKILL.md, under a definitions set and any changes to its options.

    Without a set, it starts from the one that a new build gives its models: the paper's, if they are references.
    """
    return _rendered(name, definitions, overrides, root, side_files=None)[MAIN_FILE]


def files(
    name: str,
    definitions: str | None = None,
    overrides: Mapping[str, OptionValue] | None = None,
    root: Path = PROJECT_ROOT,
) -> dict[str, str]:
    """The same rules as `render`, as a short SKILL.md and the files that it links, by their paths in its folder."""
    return _rendered(name, definitions, overrides, root, SideFiles())


def _rendered(
    name: str,
    definitions: str | None,
    overrides: Mapping[str, OptionValue] | None,
    root: Path,
    side_files: SideFiles | None,
) -> dict[str, str]:
    described = models_of(name, root)
    references = [model for model in described if model.kind == "reference"]
    own_set = PAPER_DEFINITIONS if references else DEFAULT_DEFINITIONS
    chosen = resolve(own_set if definitions is None else definitions, overrides)
    on_mimic = [model for model in described if model.dataset == "mimic-iv"]
    environment = template_environment(next(iter(on_mimic), None), chosen, root)
    environment.globals.update(models=on_mimic, apart=side_files.apart if side_files else in_place)
    skill: Any = environment.get_template(name + SUFFIX).module
    notice = _notice(references, chosen, environment) if references else ""
    front_matter = {
        "name": name,
        "description": " ".join(f"{skill.description} {notice}".split()),
        "metadata": {"tier": skill.tier, "category": skill.category, "definitions": chosen.name},
    }
    header = yaml.safe_dump(front_matter, sort_keys=False, allow_unicode=True, width=float("inf"))
    title, _, rules = str(skill).strip().partition("\n")
    opening, ending = [title, notice], []
    variant = "\n\n".join(
        template_environment(model, chosen, root).get_template(f"eicu/{name}{SUFFIX}").render()
        for model in described
        if model.dataset == "eicu"
    )
    if variant:
        if side_files:
            place = side_files.add("eicu", "on eICU", variant)
        else:
            place, ending = 'the last part of this skill ("On eICU")', ["# On eICU", variant]
        pointer = environment.get_template(f"parts/eicu_notice{SUFFIX}")
        opening.append(pointer.render(place=place, is_reference=bool(references)))
    body = reflowed("\n\n".join([*opening, rules, *ending]))
    return {MAIN_FILE: f"---\n{header}---\n\n{body}\n", **(side_files.texts(name, title) if side_files else {})}


def _notice(references: list[catalogue.Model], chosen: Definitions, environment: jinja2.Environment) -> str:
    """The words that keep a reader from taking a reference for the concept, or a variant for the paper's."""
    changed = {option for option, value in resolve(PAPER_DEFINITIONS).values.items() if chosen.values[option] != value}
    is_variant = any(option in options_behind(model.dbt_name) for option in changed for model in references)
    return environment.get_template(f"parts/reference_notice{SUFFIX}").render(is_variant=is_variant)
