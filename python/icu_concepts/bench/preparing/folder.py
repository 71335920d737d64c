"""Chooses the settings and writes the prepared folder, whole or not at all."""

from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from functools import cache
from pathlib import Path

from icu_concepts import skills
from icu_concepts.bench.conditions import CONDITIONS, NATIVE, NO_SKILL, RAW_SQL, SCHEMAS, WITH_SKILL
from icu_concepts.bench.prepared import PREPARED_FILE, PREPARED_FORMAT, Prepared, Setting, read_prepared
from icu_concepts.bench.preparing.databases import Contents, write_databases
from icu_concepts.bench.preparing.fingerprints import contract_sha256, skills_sha256
from icu_concepts.bench.preparing.layout import derived_tables
from icu_concepts.bench.preparing.raw_sql import raw_sql_skill
from icu_concepts.bench.preparing.renaming import ENCOUNTERS, MERGED_INTO, NAME_MAP_FORMAT, STACKS, name_map
from icu_concepts.bench.preparing.wording import instruction, schemas_of, skill_names
from icu_concepts.bench.stored import write_document
from icu_concepts.database.access import Access
from icu_concepts.database.hashes import file_sha256
from icu_concepts.database.opening import PathLike, database_path, reading
from icu_concepts.database.record import Record, read_record
from icu_concepts.database.references import ReferenceFile, write_references
from icu_concepts.database.writing import Sources, all_or_none
from icu_concepts.errors import IcuConceptsError, UsageError
from icu_concepts.library.options import Definitions
from icu_concepts.skills.side_files import MAIN_FILE
from icu_concepts.tasks import Task, find_task
from icu_concepts.tasks import tasks as every_task

DEFAULT_CONDITIONS = (NO_SKILL, WITH_SKILL)


@dataclass(frozen=True)
class _Draft:
    """A setting before anything is written."""

    task: Task
    condition: str
    schema: str
    chosen: Definitions
    instruction: str
    skills: dict[str, dict[str, str]]
    """The files of each skill, by their paths in its folder."""

    @property
    def contents(self) -> Contents:
        return Contents.of(self.task.reference.dataset, self.schema, derived_tables(self.task), self.chosen)


def prepare(
    tasks: Sequence[str] = (),
    *,
    out: PathLike,
    database: PathLike | None = None,
    conditions: Sequence[str] = DEFAULT_CONDITIONS,
    schemas: Sequence[str] = (NATIVE,),
    say: Callable[[str], None] = lambda _message: None,
) -> Prepared:
    """Prepare each task under each condition and each schema that it has. `say` is told of progress and warnings.

    Without `tasks`, it takes every task whose reference the database has built.
    """
    named = list({task.name: task for task in map(find_task, tasks)}.values())
    conditions = _known(conditions or DEFAULT_CONDITIONS, CONDITIONS, "condition")
    schemas = _known(schemas or (NATIVE,), SCHEMAS, "schema")
    if left_out := [task.name for task in named if not set(schemas) & set(schemas_of(task))]:
        raise UsageError(f"Only MIMIC-IV has transformed schemas. Add {NATIVE}, or leave out {', '.join(left_out)}.")
    path, folder = database_path(database), Path(out).expanduser().absolute()
    record, drafts = _drafts(path, named, conditions, schemas)
    inputs = Sources.of(record).inputs  # Solvers' databases hold the input's own rows too.
    with all_or_none(folder, Sources(Access(*inputs), inputs), [PREPARED_FILE]) as partial:
        if any(entry != partial for entry in folder.iterdir()):
            raise IcuConceptsError(f"{folder} is not empty, and a campaign may depend on it. Name a new folder.")
        places = Prepared(partial, path, [])
        references = {file.origin.table: file for file in write_references(database=path, out=places.references)}
        write_databases(partial / "databases", (draft.contents for draft in drafts), record, say)
        if schemas != [NATIVE]:
            merges = {"merged_into": MERGED_INTO, "stacks": [asdict(stack) for stack in STACKS], "joined": ENCOUNTERS}
            write_document(places.name_map, NAME_MAP_FORMAT, {**asdict(name_map()), "restructured": merges})
        sha256 = cache(file_sha256)
        settings = [_write(partial, draft, references[draft.task.reference.table], sha256) for draft in drafts]
        document = {"source_database": str(path), "settings": [asdict(setting) for setting in settings]}
        write_document(partial / PREPARED_FILE, PREPARED_FORMAT, document)
    return read_prepared(folder)


def _known(given: Sequence[str], known: Sequence[str], kind: str) -> list[str]:
    if unknown := [name for name in given if name.lower() not in known]:
        raise UsageError(f"There is no {kind} '{unknown[0]}'. The {kind}s are: {', '.join(known)}.")
    return list(dict.fromkeys(name.lower() for name in given))


def _drafts(path: Path, named: list[Task], conditions: list[str], schemas: list[str]) -> tuple[Record, list[_Draft]]:
    drafts = []
    with reading(path) as connection:
        record = read_record(connection, path)
    files_of = cache(lambda name, definitions, changes: skills.files(name, definitions, dict(changes)))
    for task in named or [task for task in every_task().values() if task.reference.dbt_name in record.tables]:
        reference = record.require(task.reference)
        record.check_join(task.reference, reference.made_from)
        chosen = reference.chosen
        for condition in conditions:
            texts = {
                name: {MAIN_FILE: raw_sql_skill(task, chosen)}
                if condition == RAW_SQL
                else files_of(name, chosen.name, tuple(chosen.overrides.items()))
                for name in skill_names(task, condition)
            }
            drafts += [
                _Draft(task, condition, schema, chosen, instruction(task, condition, schema, chosen), texts)
                for schema in schemas
                if schema in schemas_of(task)
            ]
    if not drafts:
        raise IcuConceptsError(
            f"{path} holds no reference of a task with these schemas. Run `icu-concepts build` first."
        )
    return record, drafts


def _write(folder: Path, draft: _Draft, reference: ReferenceFile, sha256: Callable[[Path], str]) -> Setting:
    own = f"settings/{draft.task.name}/{draft.condition}/{draft.schema}"
    prompt, skill_folder, database = f"{own}/instruction.md", f"{own}/skills", f"databases/{draft.contents.file_name}"
    (folder / skill_folder).mkdir(parents=True)
    texts = {prompt: draft.instruction}
    for skill, files in draft.skills.items():
        texts |= {f"{skill_folder}/{skill}/{path}": text for path, text in files.items()}
    for name, text in texts.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8", newline="\n")
    return Setting(
        task=draft.task.name,
        condition=draft.condition,
        schema=draft.schema,
        instruction=prompt,
        skills=skill_folder,
        database=database,
        database_bytes=(folder / database).stat().st_size,
        reference=reference.origin,
        hashes={
            "instruction": sha256(folder / prompt),
            "skills": skills_sha256(folder / skill_folder),
            "database": sha256(folder / database),
            "contract": contract_sha256(draft.task.contract),
            "reference": sha256(reference.path),
        },
    )
