"""What can be told of Spark's macros without Spark. `make test-engines` runs them there."""

import pytest

from icu_concepts.library.macros import Macros


@pytest.mark.parametrize(
    ("text", "written"),
    [
        ("Crohn's ", r"'Crohn\'s '"),
        ("mg\\", r"'mg\\'"),
        ("\\'", r"'\\\''"),
        ("${env:HOME}", r"'\u0024{env:HOME}'"),
    ],
)
def test_text_stays_text_on_spark(text, written):
    assert Macros().call("spark__literal", text) == written


def test_a_folder_name_holds_no_wildcard_on_spark():
    assert Macros().call("spark_without_wildcards", "/data/m[1]{a}*?") == r"/data/m\[1\]\{a\}\*\?"


@pytest.mark.parametrize(
    ("names", "missing"),
    [
        (["part-0", "part-1", "part-3"], 2),
        (["part-2", "part-3"], 1),
        (["00000-of-00003", "00001-of-00003"], 2),
        (["00001-of-00002", "00002-of-00002"], None),
        (["data_1", "data_2"], None),
        (["2150", "2153"], None),
        (["year=2150/part-0", "year=2152/part-0", "year=2152/part-2"], 1),
        (["part-00000-4f1c-c000.snappy", "part-00003-4f1c-c000.snappy"], None),
    ],
)
def test_a_gap_among_numbered_shards_is_found_on_spark(names, missing):
    assert Macros().call("spark_missing_shard", [f"/{name}.parquet" for name in names]) == missing
