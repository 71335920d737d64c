"""Missing shards, whole files that look damaged, and the digests that verification shares with the record."""

import gzip
import hashlib
import struct

import pytest

from icu_concepts.inputs.digests import known_digest
from icu_concepts.inputs.verification import first_damaged_file
from support.ingesting import Input

ITEMS = b"itemid,label\n1,a\n"
SPARK = "part-0000{}-5f1c0a77-9d2e-4b1a-8c33-0123456789ab-c000.snappy"


def fault_of_shards(folder, names):
    (folder / "poe").mkdir(exist_ok=True)
    paths = [folder / "poe" / f"{name}.parquet" for name in names]
    for path in paths:
        path.write_bytes(b"PAR1 PAR1")
    return first_damaged_file(str(folder), list(map(str, paths)))


@pytest.mark.parametrize(
    ("name", "numbers", "missing"),
    [
        ("part-{}", [0, 2], 1),
        ("Part.{}", [2, 3], 1),
        ("{}", [1, 2, 4], 3),
        ("data_{}", [*range(10), 11], 10),
        ("mimic4_poe_{:03}", [0, 1, 3], 2),
        ("{:012}", [2, 3], 1),
        (SPARK, [0, 2], 1),
        ("train-{:05}-of-00004", [0, 1, 2], 3),
        ("train-{:05}-of-00004", [1, 2, 3], 0),
        ("poe_{}_of_3", [2, 3], 1),
    ],
)
def test_a_gap_among_numbered_shards(tmp_path, name, numbers, missing):
    fault = fault_of_shards(tmp_path, map(name.format, numbers))

    assert fault.startswith(f"{tmp_path}/poe lacks the shard numbered {missing}.")


@pytest.mark.parametrize(
    ("name", "numbers"),
    [
        ("part-{}", range(12)),
        ("part-{}", [1, 2]),
        ("train-{:05}-of-00002", [0, 1]),
        ("poe_{}_of_2", [1, 2]),
        ("year_{}", [2110, 2113]),
        ("hospital_{}", [56, 73]),
        ("chunk_{}", [0, 100000, 200000]),
        ("{}-0", ["0003ab12", "77fe0c55"]),
    ],
)
def test_shards_without_a_gap_or_not_numbered_in_turn(tmp_path, name, numbers):
    assert fault_of_shards(tmp_path, map(name.format, numbers)) == ""


@pytest.mark.parametrize("by_spark", [False, True])
def test_checksums_say_which_shards_there_were(tmp_path, by_spark):
    names, digest = [SPARK.format(number) for number in (0, 2, 3)], hashlib.sha256(b"PAR1 PAR1").hexdigest()
    (tmp_path / "poe").mkdir()
    if by_spark:
        for name in names:
            (tmp_path / "poe" / f".{name}.parquet.crc").touch()
    else:
        (tmp_path / "SHA256SUMS.txt").write_text("".join(f"{digest} poe/{name}.parquet\n" for name in names))

    assert fault_of_shards(tmp_path, names) == ""
    assert f"lacks the shard {names[2]}.parquet" in fault_of_shards(tmp_path, names[:2])


def bgzip_member(content):
    body = gzip.compress(content)[10:]
    return b"\x1f\x8b\x08\x04\0\0\0\0\0\xff\x06\0BC\x02\0" + struct.pack("<H", len(body) + 17) + body


def test_a_gzip_file_of_several_members_is_read_whole_and_bgzip_s_needs_its_last(tmp_path):
    path, given = tmp_path / "d_items.csv.gz", Input(tmp_path)
    path.write_bytes(gzip.compress(ITEMS + b"2,") + gzip.compress(b"b\n"))
    assert given.rows("d_items") == [(1, "a"), (2, "b")]

    path.write_bytes(bgzip_member(ITEMS) + bgzip_member(b""))
    assert given.rows("d_items") == [(1, "a")]
    path.write_bytes(bgzip_member(ITEMS))
    assert "is cut off" in given.refusal("d_items")


def test_an_inch_mark_opens_no_cell(tmp_path):
    (tmp_path / "d_items.csv").write_bytes(ITEMS + b'2,5" wide\n3,"b\nc"\n')

    assert first_damaged_file(str(tmp_path), [str(tmp_path / "d_items.csv")]) == ""


@pytest.mark.parametrize(("name", "pack"), [("d_items.csv", bytes), ("d_items.csv.gz", gzip.compress)])
def test_verifying_a_file_gives_its_digest_until_it_changes(tmp_path, name, pack):
    path, given = tmp_path / name, Input(tmp_path)
    path.write_bytes(pack(ITEMS))
    given.rows("d_items")
    assert known_digest(path) == hashlib.sha256(path.read_bytes()).hexdigest()

    path.write_bytes(pack(ITEMS + b"2,b\n"))
    [(digest,)] = given.connection.execute("select file_digest(?)", [str(path)]).fetchall()
    assert digest == hashlib.sha256(path.read_bytes()).hexdigest()


def test_without_the_plugin_real_files_are_not_read(tmp_path):
    (tmp_path / "d_items.csv").write_bytes(ITEMS)

    line = Input(tmp_path, plugin=False).refusal("d_items")

    assert "`plugins: [{module: icu_concepts.dbt_plugin}]`" in line and "skip_verification: true" in line
