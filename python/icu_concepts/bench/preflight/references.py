"""Whether the references are whole, and still those of the project's SQL and of the source data."""

import json
from collections.abc import Iterator

from icu_concepts.bench.prepared import Prepared
from icu_concepts.database.hashes import CHANGED, Hashes, file_sha256
from icu_concepts.database.opening import reading
from icu_concepts.database.record import RELEASE, SAMPLE, read_record
from icu_concepts.database.references import reference_file
from icu_concepts.errors import IcuConceptsError
from icu_concepts.scoring.evaluator import score
from icu_concepts.tasks import Task, find_task

_REMEDY = "Build and prepare again."


def reference_problems(prepared: Prepared, self_score: bool) -> Iterator[str]:
    siblings: dict[str, list[Task]] = {}
    for task in map(find_task, dict.fromkeys(setting.task for setting in prepared.settings)):
        siblings.setdefault(task.reference.table, []).append(task)
    hashes = None
    try:
        with reading(prepared.source_database) as connection:
            hashes = Hashes(read_record(connection, prepared.source_database))
    except IcuConceptsError as error:
        yield f"The references cannot be compared with their source. {error}"
    for tasks in siblings.values():
        try:
            yield from _problems(prepared, tasks, hashes, self_score)
        except IcuConceptsError as error:
            yield str(error)


def _problems(prepared: Prepared, siblings: list[Task], hashes: Hashes | None, self_score: bool) -> Iterator[str]:
    model, names = siblings[0].reference, [task.name for task in siblings]
    with reference_file(model, folder=prepared.references) as (file, origin):
        recorded = {setting.hashes["reference"] for setting in prepared.settings if setting.task in names}
        if len(recorded) > 1:
            yield f"{' and '.join(names)} must share one reference, but were prepared with several. {_REMEDY}"
        elif recorded != {file_sha256(file)}:
            yield f"{file} has changed since it was prepared. {_REMEDY}"
        if self_score and (reward := score(siblings[0], file, references=prepared.references).reward) != 1:
            yield f"{file} scores {reward} against itself."
    if hashes is None:
        return
    manifest = json.loads((prepared.references / f"{model.table}.manifest.json").read_bytes())
    sql, data = hashes.of_sql(model), hashes.of_source_data(model)
    # Only this release's SQL is at hand, and an upgrade must not end a campaign.
    is_comparable = manifest.get("version") == RELEASE
    if is_comparable and (sql["state"] == CHANGED or sql["sha256"] != manifest.get("sql", {}).get("sha256")):
        yield f"The SQL of {model.table} has changed since its reference was built. {_REMEDY}"
    then = manifest.get("source_data", {}).get("files", {})
    for table, now in data["files"].items():
        # Source files may be put away after a build. Only one that is there can be seen to differ.
        known = {now["sha256"], then.get(table, {}).get("sha256")} - {None}
        # The sample may change with a release.
        if (now["state"] == CHANGED and origin.input != SAMPLE) or len(known) > 1:
            yield f"The source table {table} has changed since the references were built. {_REMEDY}"
