"""Finds a Parquet shard that is missing from its folder, which would only give fewer rows."""

import re
from collections import defaultdict
from collections.abc import Collection
from pathlib import Path

_OF_A_TOTAL = re.compile(r"(.*?)(\d+)[-_]of[-_](\d+)")
_CALLED_A_PART = re.compile(r"(.*?(?:part|shard|chunk)[-_.]?|(?=000))(\d+)(?![0-9a-f]{4})")
_LAST_NUMBER = re.compile(r"(.*?)(\d+)(\D*)$")
# Larger numbers than this, and than twice the number of shards, are years, items or row offsets.
_HIGHEST_POSITION = 999


def missing_shard(folder: Path, present: Collection[str], listed: Collection[str]) -> str | None:
    """What is missing beside the Parquet files `present`. `listed` are the folder's names in a list of checksums."""
    # No table has a digit in its name, so such a file is a shard.
    shards = _numbered(present)
    notes = [path.name[1:].removesuffix(".crc") for path in folder.glob(".*.crc")]  # Spark leaves one for each shard.
    known = _numbered([*listed, *notes])
    if not shards:
        return None
    if absent := known - shards:
        return (
            f"lacks the shard {min(absent)}, whose checksum is there. Copy it again or, if you removed it on purpose, "
            "delete its checksum."
        )
    if known != shards and (number := _missing_number(shards)) is not None:
        return (
            f"lacks the shard numbered {number}. Copy it again or, if there never was one, list the shards in "
            "SHA256SUMS.txt or number them without a gap."
        )
    return None


def _numbered(names: Collection[str]) -> set[str]:
    return {name.lower() for name in names if re.search(r"\d.*\.parquet$", name, re.IGNORECASE)}


def _missing_number(shards: Collection[str]) -> int | None:
    """A run may count from 0 or from 1."""
    runs: dict[tuple[str, str, int], set[int]] = defaultdict(set)
    for name in shards:
        if found := _OF_A_TOTAL.match(name):
            runs["counted", found[1], int(found[3])].add(int(found[2]))
        elif found := _CALLED_A_PART.match(name):
            runs["parts", found[1], 0].add(int(found[2]))
        elif found := _LAST_NUMBER.match(name):
            runs["numbers", f"{found[1]}/{found[3]}", 0].add(int(found[2]))
    for (kind, _, total), numbers in sorted(runs.items()):
        first, last = min(numbers), max(numbers)
        if kind == "counted":
            wanted = range(1, total + 1) if total in numbers and first else range(total)
        elif last <= max(_HIGHEST_POSITION, 2 * len(numbers)) and (kind == "parts" or first <= 1):
            wanted = range(min(first, 1), last)
        else:
            continue
        if (number := next((number for number in wanted if number not in numbers), None)) is not None:
            return number
    return None
