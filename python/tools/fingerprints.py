"""A hash of every table that the sample gives, so that no change to a rule or a seed passes unnoticed.

`make fingerprints` accepts a change that was meant.
"""

import json
import tempfile
from pathlib import Path

import duckdb

import icu_concepts
from icu_concepts.paths import PROJECT_ROOT

COMMITTED = PROJECT_ROOT / "sample" / "fingerprints.json"


def fingerprints(database: Path) -> dict[str, str]:
    """By model or seed: the row count, and a hash that does not depend on the order of the rows."""
    with duckdb.connect(database, read_only=True) as connection:
        tables = connection.execute("select model, schema_name, table_name from meta.built order by model").fetchall()
        return {model: _fingerprint(connection, f'"{schema}"."{table}"') for model, schema, table in tables}


def _fingerprint(connection: duckdb.DuckDBPyConnection, table: str) -> str:
    # Logarithms and powers may differ in their last digits from one machine to another.
    cells = [
        f"""printf('%.9g', "{name}")""" if kind == "DOUBLE" else f'"{name}"'
        for name, kind, *_ in connection.execute(f"describe {table}").fetchall()
    ]
    rows = f"select json_array({', '.join(cells)})::text as line from {table}"
    summary = "count(*) || ' rows, ' || md5(coalesce(string_agg(line, '' order by line), ''))[:12]"
    return str(connection.execute(f"select {summary} from ({rows})").fetchall()[0][0])


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        built = icu_concepts.build(database=Path(folder, "sample.duckdb"))
        COMMITTED.write_text(json.dumps(fingerprints(built.database), indent=1) + "\n", encoding="utf-8")
