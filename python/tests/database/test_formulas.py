"""Text in a CSV export stays text in a spreadsheet."""

import csv
import json

import duckdb

import icu_concepts

FORMULAS = ["=1+1", "+A1", "-2+3", "@SUM(A1)", "\tx", "\rx", "  =1", "\n=1", "\xa0=1", "-", "-5\n=1", "\uff1d1", '=",']
HARMLESS = ["-5", "+1.5", "-.5e-3", "a=b", "'quoted", " text", None]


def test_formulas_are_escaped_and_counted_in_csv_alone(sample_copy, tmp_path):
    texts = FORMULAS + HARMLESS
    with duckdb.connect(sample_copy) as connection:
        connection.execute(
            "create or replace table mimiciv_derived.age as select hadm_id, -hadm_id / 2 as age, "
            "$1[hadm_id] as note, '=' as sign from range(len($1), 0, -1) as ids(hadm_id)",
            [texts],
        )
    [file] = icu_concepts.export("age", database=sample_copy, out=tmp_path, format="csv")
    [parquet] = icu_concepts.export("age", database=sample_copy, out=tmp_path)

    with file.open(encoding="utf-8", newline="") as text:
        rows = list(csv.DictReader(text))
    assert [row["note"] for row in rows] == [f"'{text}" for text in FORMULAS] + [text or "" for text in HARMLESS]
    assert (list(rows[0]), rows[0]["age"]) == (["hadm_id", "age", "note", "sign"], "-0.5")
    files = json.loads((tmp_path / "manifest.json").read_text())["files"]
    assert files["age.csv"]["escaped_cells"] == len(FORMULAS) + len(texts)
    assert [note for (note,) in duckdb.read_parquet(str(parquet)).project("note").fetchall()] == texts
