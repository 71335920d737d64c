"""DuckDB names a database after its file, and could not tell it from a schema of that name."""

import pytest

from icu_concepts import UsageError
from icu_concepts.database.opening import check_name
from support.running import query


def test_no_new_file_is_named_after_a_schema(sample_database, tmp_path):
    schemas = query(sample_database, "select schema_name from duckdb_schemas() where not internal")

    assert ("eicu_crd",) in schemas
    for (schema,) in schemas:
        with pytest.raises(UsageError, match="is a schema"):
            check_name(tmp_path / f"{schema.title()}.duckdb")


@pytest.mark.parametrize("name", ["study", "eicu_crd"])
def test_a_file_keeps_a_name_that_release_0_2_allowed(tmp_path, name):
    path = tmp_path / f"{name}.duckdb"
    with pytest.raises(UsageError):
        check_name(path)
    path.touch()
    check_name(path)
