"""Whether instructions, skills and operational specs give away more than their condition allows."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path

import yaml

from icu_concepts.bench import preparing
from icu_concepts.bench.conditions import NO_SKILL, OPERATIONAL_SPEC, RAW_SQL, SENTINEL_EIGHT
from icu_concepts.bench.prepared import Prepared
from icu_concepts.errors import IcuConceptsError
from icu_concepts.paths import PROJECT_ROOT
from icu_concepts.skills.side_files import MAIN_FILE, linked_files
from icu_concepts.tasks import Task, tasks

_NOTICE = "target table is not available"
_SQL = {
    "SQL": r"```sql|\bselect\b(?:[^.]|\.\w)*\bfrom\b|\b(?:group|order|partition) by\b|\b(?:left|inner) join\b"
    r"|\bcase when\b|\bcoalesce\("
}
_NOT_IN_INSTRUCTIONS = {**_SQL, "a mimiciv_ name": "mimiciv_", "the word itemid": "itemid"}
_NOT_IN_SPECS = {
    **_NOT_IN_INSTRUCTIONS,
    "a number of five or more digits": r"\d{5}",
    "a mention of mimic-code or MIT-LCP": "mimic[-_ ]code|mit-lcp",
}
_NOT_IN_SKILLS = {**_SQL, "a reference to a script": r"\bscripts/|\w\.(?:sql|py|sh)\b"}


def instruction_problems(prepared: Prepared | None) -> Iterator[str]:
    known = tasks()
    if prepared is None:
        for task in known.values():
            for schema in preparing.schemas_of(task):
                text = preparing.instruction(task, NO_SKILL, schema)
                yield from _instruction_problems(f"The {schema} instruction of {task.name}", text, task)
        return
    for setting in prepared.settings:
        if (file := prepared.folder / setting.instruction).is_file():
            yield from _instruction_problems(setting.instruction, _read(file), known[setting.task])
        else:
            yield f"{setting.instruction} is missing."


def spec_problems(prepared: Prepared | None) -> Iterator[str]:
    specs = {}
    if prepared is None:
        for task in tasks().values():
            if task.name in SENTINEL_EIGHT or preparing.has_operational_spec(task):
                try:
                    specs[task.name] = preparing.operational_spec(task)
                except IcuConceptsError as error:
                    yield str(error)
    else:
        for setting in prepared.settings:
            if setting.condition == OPERATIONAL_SPEC:
                text = _read(prepared.folder / setting.instruction)
                specs[setting.instruction] = text.partition(preparing.SPEC_HEADING)[2]
    for name, spec in specs.items():
        if not spec.strip():
            yield f"The operational spec of {name} is empty."
        yield from _forbidden(f"The operational spec of {name}", spec, _NOT_IN_SPECS)


def skill_problems(prepared: Prepared | None) -> Iterator[str]:
    known = tasks()
    if prepared is None:
        for name in dict.fromkeys(name for task in known.values() for name in task.skills):
            owners = [task for task in known.values() if name in task.skills]
            yield from _skill_problems(PROJECT_ROOT, f"skills/{name}", owners)
        return
    for setting in prepared.settings:
        task = known[setting.task]
        given = preparing.skill_names(task, setting.condition)
        for entry in sorted((prepared.folder / setting.skills).glob("*")):
            if entry.name not in given:
                yield f"{setting.skills} holds {entry.name}, which its condition does not give."
        for name in given:
            path = f"{setting.skills}/{name}"
            yield from _skill_problems(prepared.folder, path, [task], is_raw_sql=setting.condition == RAW_SQL)


def _instruction_problems(label: str, text: str, task: Task) -> Iterator[str]:
    yield from _forbidden(label, text.partition(preparing.SPEC_HEADING)[0], _NOT_IN_INSTRUCTIONS)
    stated = [mode for mode, sentence in preparing.MODE_SENTENCES.items() if sentence in " ".join(text.split())]
    if stated != [task.mode]:
        yield f"{label} misdescribes its mode, which is {task.mode}."


def _skill_problems(root: Path, path: str, given_to: list[Task], *, is_raw_sql: bool = False) -> Iterator[str]:
    folder = root / path
    if not (folder / MAIN_FILE).is_file():
        yield f"{path} has no {MAIN_FILE}."
        return
    text, front_matter = _read(folder / MAIN_FILE), {"name", "description"}
    expected = {MAIN_FILE} if is_raw_sql else {MAIN_FILE, *linked_files(text)}
    # A link to a folder counts too, since the copy into a workspace would follow it.
    held = {each.relative_to(folder).as_posix() for each in folder.rglob("*") if each.is_symlink() or each.is_file()}
    yield from (f"{path} holds another file, {name}." for name in sorted(held - expected))
    yield from (f"{path} lacks {name}, which its {MAIN_FILE} links." for name in sorted(expected - held))
    if missing := (front_matter if is_raw_sql else front_matter | {"tier", "category"}) - _front_matter(text):
        yield f"{path} lacks front matter with {', '.join(sorted(missing))}."
    if is_raw_sql:
        return
    if _NOTICE not in text:
        yield f"{path} lacks the notice that the {_NOTICE}."
    withheld = "|".join(r"\w+" if task.withheld == "all" else "|".join(task.withheld) for task in given_to)
    qualified = rf"\b(?:mimiciv|eicu)_derived\.(?:{withheld})\b"
    patterns = {**_NOT_IN_SKILLS, "a withheld table's qualified name": qualified}
    for name in sorted(expected):
        yield from _forbidden(f"{path}/{name}", _read(folder / name), patterns)


def _front_matter(text: str) -> set[str]:
    """The fields that have a value."""
    found = re.match(r"---\n(.*?)\n---\n", text, re.DOTALL)
    try:
        fields = dict(yaml.safe_load(found[1] if found else "{}"))
        return {name for name, value in {**fields, **fields.get("metadata", {})}.items() if value}
    except (yaml.YAMLError, TypeError, ValueError):
        return set()


def _forbidden(label: str, text: str, patterns: Mapping[str, str]) -> Iterator[str]:
    return (f"{label} has {what}." for what, pattern in patterns.items() if re.search(pattern, text, re.IGNORECASE))


def _read(file: Path) -> str:
    return file.read_text(encoding="utf-8", errors="replace") if file.is_file() else ""
