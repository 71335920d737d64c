import csv
import gzip
import io
from pathlib import Path

import pytest

from sample_generator import mimic_iv
from sample_generator.cohort import load_cohort
from sample_generator.mimic_iv.tables import read_list

SAMPLE = Path(__file__).parents[2] / "sample" / "mimic-iv"


def contents(folder):
    """Decompressed, because zlib versions compress differently."""
    return {str(path.relative_to(folder)): gzip.decompress(path.read_bytes()) for path in folder.rglob("*.csv.gz")}


@pytest.fixture(scope="module")
def tables():
    return {
        Path(name).name.removesuffix(".csv.gz"): list(csv.DictReader(io.StringIO(content.decode())))
        for name, content in contents(SAMPLE).items()
    }


def test_regenerating_gives_the_committed_sample(tmp_path):
    mimic_iv.write(load_cohort(), tmp_path)
    fresh, committed = contents(tmp_path), contents(SAMPLE)
    assert len(fresh) == 15
    stale = sorted(name for name in fresh.keys() | committed.keys() if fresh.get(name) != committed.get(name))
    assert not stale, "Run: PYTHONPATH=python python -m sample_generator"


def test_sample_is_small():
    assert 0 < sum(path.stat().st_size for path in SAMPLE.rglob("*.csv.gz")) <= 500_000


def test_no_column_is_empty(tables):
    empty = [(name, column) for name, rows in tables.items() for column in rows[0] if not any(r[column] for r in rows)]
    assert empty == []


def test_every_listed_item_occurs(tables):
    used = {(row["itemid"], name) for name, rows in tables.items() if "itemid" in rows[0] for row in rows}
    listed = {(item["itemid"], item["linksto"]) for item in tables["d_items"]}
    listed |= {(item["itemid"], "labevents") for item in read_list("lab_items.csv")}
    assert listed - used == set()


def test_icu_events_lie_within_their_stay(tables):
    stays = {(row["subject_id"], row["hadm_id"], row["stay_id"]): row for row in tables["icustays"]}
    for name in ("chartevents", "outputevents", "inputevents", "procedureevents"):
        for row in tables[name]:
            stay = stays[row["subject_id"], row["hadm_id"], row["stay_id"]]
            start, end = (row.get(column) or row["charttime"] for column in ("starttime", "endtime"))
            assert stay["intime"] <= start <= end <= stay["outtime"], (name, row)
            assert start < row["storetime"], (name, row)
