"""Times builds, each against a yardstick that is timed in the same run. docs/lab/performance.md has the method.

Run by `make benchmark`. Flags that are not listed here go to `icu-concepts build`.
"""

import argparse
import json
import os
import sys
import time
from collections.abc import Collection, Iterator, Mapping
from pathlib import Path

import duckdb

from icu_concepts.inputs.verification import CHECKSUMS
from icu_concepts.library.datasets import datasets
from icu_concepts.library.sources import source_tables
from icu_concepts.paths import PROJECT_ROOT
from tools.timing.bare_graph import cost_of_bare_graph
from tools.timing.measuring import build, new_database
from tools.timing.scaling import scale, source_files
from tools.timing.steps import layer_seconds, step_seconds

COMMUNITY_TABLES = ["--definitions", "mimic-code", "--select", "tag:mimic_code", "--memory-limit", "1500MB"]
ONE_OPTION = "culture_before_hours=48"


def scan_seconds(path: Path) -> float:
    # A Parquet file states its number of rows, so counting them would read none.
    of_parquet = "select max(hash(columns(*))) from read_parquet(?)"
    of_csv = "select count(*) from read_csv(?, all_varchar = true, quote = '\"')"
    with duckdb.connect() as connection:
        started = time.monotonic()
        connection.execute(of_parquet if path.suffix == ".parquet" else of_csv, [str(path)]).fetchall()
        return time.monotonic() - started


def floor_seconds(scans: Mapping[str, float], built: Collection[str]) -> float:
    """Of the scan of each source table. An optional one counts only if its staging model is among those built."""
    return sum(
        taken for name, taken in scans.items() if not source_tables()[name].is_optional or f"stg_{name}" in built
    )


def scaled_folder(data: Path, given: argparse.Namespace) -> Path:
    scaled: Path = given.work / f"{data.name}-x{given.copies}{f'-{given.stay_days}d' if given.stay_days else ''}"
    if not (scaled / CHECKSUMS).exists():
        scale(data, given.dataset, scaled, given.copies, given.stay_days)
    return scaled


def scaled_build(data: Path, given: argparse.Namespace, flags: list[str]) -> Iterator[str]:
    scaled = scaled_folder(data, given)
    database = new_database(given.work, "benchmark")
    files = {} if given.no_floor else source_files(scaled, given.dataset)
    scans = {name: scan_seconds(path) for name, path in files.items()}
    cost = build(database, f"--{given.dataset}", scaled, *flags)
    steps = step_seconds(database)
    floor = floor_seconds(scans, steps)
    scaled.with_name(f"{scaled.name}-steps.json").write_text(json.dumps(steps, indent=1))

    against_floor = f", {cost.seconds / floor:.2f} times the floor of {floor:.3g} s" if floor else ""
    yield f"Data    {scaled.name}, on {os.cpu_count()} cores"
    yield f"Build   {cost.seconds:.0f} s{against_floor}"
    yield f"A copy  {cost.seconds / given.copies:.2f} s"
    yield f"CPU     {cost.cpu_seconds:.0f} s"
    yield f"Memory  {cost.peak_bytes / 1e9:.2f} GB"
    yield f"File    {database.stat().st_size / 1e6:.0f} MB"
    yield "Steps   " + ", ".join(f"{layer} {taken:.0f} s" for layer, taken in layer_seconds(steps).items())
    yield "Slowest " + ", ".join(f"{name} {taken:.1f} s" for name, taken in list(steps.items())[:10])


def study_build(data: Path, given: argparse.Namespace, flags: list[str]) -> Iterator[str]:
    scaled = scaled_folder(data, given)
    floor = sum(map(scan_seconds, source_files(scaled, given.dataset).values()))
    concepts = [f"--{given.dataset}", str(scaled), "--select", "tag:mimic_code", "--select", "tag:extension", *flags]
    without = build(new_database(given.work, "benchmark"), *concepts).seconds
    database = new_database(given.work, "benchmark")
    cost = build(database, *concepts, "--select", "tag:study")
    added = cost.seconds - without
    yield f"Study   adds {added:.0f} s to {without:.0f} s, {added / floor:.2f} times the floor of {floor:.1f} s"
    yield f"A copy  {added / given.copies:.2f} s"
    yield f"Memory  {cost.peak_bytes / 1e9:.2f} GB"
    yield f"File    {database.stat().st_size / 1e6:.0f} MB"


def second_builds(work: Path, flags: list[str]) -> Iterator[str]:
    database = new_database(work, "again")
    first, again, changed = (build(database, *flags, *more).seconds for more in ([], [], ["--set", ONE_OPTION]))
    yield f"Again   {again:.1f} s, {again / first:.1%} of the first build of one copy ({first:.0f} s)"
    yield f"Option  {changed:.1f} s, {changed / first:.1%} of it, with --set {ONE_OPTION}"


def sample_build(work: Path) -> Iterator[str]:
    ours, bare = build(new_database(work, "sample")).cpu_seconds, cost_of_bare_graph().cpu_seconds
    yield f"Sample  {ours:.0f} s of CPU, {ours / bare:.2f} times the same graph of `select 1` ({bare:.0f} s)"


def usual_arguments() -> list[str]:
    test_data = os.environ.get("ICU_CONCEPTS_TEST_DATA")
    return [*(["--data", f"{test_data}/data/mimic-iv-demo"] if test_data else []), *COMMUNITY_TABLES]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("--dataset", choices=datasets(), default="mimic-iv")
    parser.add_argument("--data", type=Path, help="the folder to scale, such as an open demo; default: the sample")
    parser.add_argument("--copies", type=int, default=100)
    parser.add_argument("--stay-days", type=int, help="copy only the longest stay, repeated to this length")
    parser.add_argument(
        "--work", type=Path, default=PROJECT_ROOT / "target" / "benchmark", help="where scaled data is kept"
    )
    parser.add_argument("--no-floor", action="store_true")
    parser.add_argument("--scaled-only", action="store_true", help="time neither the second builds nor the sample")
    parser.add_argument("--study", action="store_true", help="time only what tag:study adds to MIMIC-IV's concepts")
    given, flags = parser.parse_known_args(sys.argv[1:] or usual_arguments())

    data = (given.data or PROJECT_ROOT / "sample" / given.dataset).resolve()
    lines = list((study_build if given.study else scaled_build)(data, given, flags))
    if not (given.scaled_only or given.study):
        lines += [*second_builds(given.work, [f"--{given.dataset}", str(data), *flags]), *sample_build(given.work)]
    print("\n".join(lines))


if __name__ == "__main__":
    main()
