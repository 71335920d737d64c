"""Times a build on a throwaway PostgreSQL server, and again with ten times the data.

Run by `make benchmark-postgres`, on Linux. It fails if the larger takes more than twelve times as long.
"""

import argparse
import json
import os
import signal
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from icu_concepts.errors import IcuConceptsError
from icu_concepts.library.datasets import datasets
from icu_concepts.paths import PROJECT_ROOT
from tools.engines import harness, postgres
from tools.timing.scaling import scale

GROWTH, ALLOWED = 10, 12


@dataclass(frozen=True)
class Timing:
    seconds: float
    server_seconds: float
    steps: dict[str, float]


def server_seconds(server: postgres.Postgres) -> float:
    """The processor time of the sessions and parallel workers that have ended. Other programs hardly change it."""
    time.sleep(1)  # Lets the last session end.
    pid = (server.cluster / "postmaster.pid").read_text().split()[0]
    fields = Path("/proc", pid, "stat").read_text().rpartition(")")[2].split()
    children_user, children_system = map(int, fields[13:15])
    return (children_user + children_system) / os.sysconf("SC_CLK_TCK")


def timed_build(server: postgres.Postgres, folder: Path, variables: dict[str, object]) -> Timing:
    used, started = server_seconds(server), time.monotonic()
    harness.succeeded(harness.dbt_on(server, folder, ["build", "--exclude-resource-type", "unit_test"], variables))
    seconds = time.monotonic() - started
    results = json.loads((folder / "target" / "run_results.json").read_text())["results"]
    steps = {result["unique_id"].split(".")[2].rstrip("_"): result["execution_time"] for result in results}
    return Timing(seconds, server_seconds(server) - used, steps)


def timings(data: Path, dataset: str, copies: int, definitions: str) -> list[Timing]:
    variables, found = {"definitions": definitions, **harness.only([dataset])}, []
    with tempfile.TemporaryDirectory(prefix="icu-concepts-benchmark-") as temporary, postgres.empty_server() as server:
        folder = Path(temporary)
        # Parsing costs the same at any size, and would flatter the ratio.
        harness.succeeded(harness.dbt_on(server, folder, ["parse"], variables))
        for size in (copies, copies * GROWTH):
            harness.progress(f"Loading and building {data.name} x{size}")
            scale(data, dataset, folder / f"x{size}", size)
            postgres.drop_schemas(server)
            postgres.load(server, folder, {dataset: folder / f"x{size}"})
            found.append(timed_build(server, folder, variables))
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("--dataset", choices=datasets(), default="mimic-iv")
    parser.add_argument("--data", type=Path, help="the folder to scale, such as an open demo; default: the sample")
    parser.add_argument("--copies", type=int, default=1, help="of each patient, in the smaller build")
    parser.add_argument("--definitions", default="mimic-code")
    given = parser.parse_args()
    data = (given.data or PROJECT_ROOT / "sample" / given.dataset).resolve()
    # Exiting by an exception stops the server.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))
    try:
        small, large = timings(data, given.dataset, given.copies, given.definitions)
    except IcuConceptsError as error:
        sys.exit(str(error))

    totals = {"Build": (small.seconds, large.seconds), "Server CPU": (small.server_seconds, large.server_seconds)}
    slowest = sorted(large.steps, key=lambda name: -large.steps[name])[:15]
    print(f"{data.name}, x{given.copies} and x{given.copies * GROWTH}, on {os.cpu_count()} cores")
    for name, (before, after) in (totals | {name: (small.steps[name], large.steps[name]) for name in slowest}).items():
        print(f"{before:8.1f} s {after:8.1f} s {after / before:6.1f} times  {name}")
    sys.exit(0 if all(after <= ALLOWED * before for before, after in totals.values()) else 1)


if __name__ == "__main__":
    main()
