"""The parse that the tests' starts of dbt share is the one that each would have made."""

import json

import pytest

from icu_concepts.building.dbt_process import work_folder
from support.running import run_dbt, succeeded
from support.startup.sitecustomize import NEVER_PARSED


def parsed(folder, shared, variables=()):
    folder.mkdir()
    database, inputs = folder / "icu.duckdb", dict.fromkeys(("MIMIC_IV_DIR", "EICU_DIR", "CLIF_DIR"), folder)
    given = json.dumps(dict.fromkeys(variables, True))
    succeeded(run_dbt(database, "parse", "--vars", given, SHARED_DBT_PARSES=shared, **inputs))
    [file] = work_folder(database).glob("target*/manifest.json")
    manifest = json.loads(file.read_text(), object_hook=lambda entry: entry | {"created_at": None})
    return manifest | {"metadata": None}


@pytest.mark.slow
def test_a_parse_that_was_made_for_other_paths_and_flags_equals_a_fresh_one(tmp_path):
    (shared := tmp_path / "parses").mkdir()
    parsed(tmp_path / "first", shared)
    [file] = shared.iterdir()
    written = file.stat().st_mtime_ns

    taken_over = parsed(tmp_path / "second", shared, NEVER_PARSED)

    assert (list(shared.iterdir()), file.stat().st_mtime_ns) == ([file], written), "It parsed anew."
    assert taken_over == parsed(tmp_path / "third", "", NEVER_PARSED)
