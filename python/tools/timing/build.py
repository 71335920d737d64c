"""Times a build on a scaled data folder beside the floor: DuckDB only counting the rows of the same files.

Run by `make benchmark`. Flags that are not listed here go to `icu-concepts build`.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import duckdb

from icu_concepts.building.dbt_process import work_folder
from icu_concepts.library import catalogue
from icu_concepts.paths import PROJECT_ROOT
from tools.timing.scaling import DATASETS, scale, source_files

LATER_LAYERS = ("extension", "study", "reference")
COPIES = "copies"


def floor_seconds(files: list[Path]) -> float:
    started = time.monotonic()
    with duckdb.connect() as connection:
        for path in files:
            connection.execute("select count(*) from read_csv(?, all_varchar = true, quote = '\"')", [str(path)])
    return time.monotonic() - started


def timed_build(arguments: list[str]) -> tuple[float, int]:
    """Seconds, and the peak resident bytes of the largest process."""
    started = time.monotonic()
    process = subprocess.Popen([sys.executable, "-m", "icu_concepts", "build", *arguments], stdout=sys.stderr)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit("The build failed.")
    return time.monotonic() - started, usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)


def step_seconds(database: Path) -> dict[str, float]:
    """Each model's and test's time, slowest first. Steps that ran side by side shared the cores."""
    [path] = work_folder(database).glob("target*/run_results.json")
    results = sorted(json.loads(path.read_text())["results"], key=lambda result: -result["execution_time"])
    return {result["unique_id"].split(".")[2].rstrip("_"): round(result["execution_time"], 2) for result in results}


def seconds_added(database: Path) -> dict[str, float]:
    """For each later layer, the time of the models that nothing before it needs, with their tests.

    The generated copies that the references read are counted apart.
    """
    [folder] = work_folder(database).glob("target*")
    manifest, run = (json.loads((folder / name).read_text()) for name in ("manifest.json", "run_results.json"))
    nodes = manifest["nodes"]
    layers: dict[str, str] = {}

    def assign(node: str, layer: str) -> None:
        if node in nodes and node not in layers:
            layers[node] = layer
            for parent in manifest["parent_map"][node]:
                assign(parent, layer)

    public = {f"model.icu_concepts.{model.dbt_name}" for model in catalogue.public_models()} & nodes.keys()
    own = {node: next((tag for tag in LATER_LAYERS if tag in nodes[node]["tags"]), "the rest") for node in public}
    seconds = dict.fromkeys(("the rest", *LATER_LAYERS), 0.0)
    for layer in seconds:
        for node in (node for node in public if own[node] == layer):
            assign(node, layer)
    layers |= {node: COPIES for node in nodes if "copy_of" in nodes[node]["config"].get("meta", {})}
    seconds[COPIES] = 0.0
    for result in run["results"]:
        node = nodes[result["unique_id"]].get("attached_node") or result["unique_id"]
        seconds[layers.get(node, "the rest")] += result["execution_time"]
    return seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("--dataset", choices=DATASETS, default="mimic-iv")
    parser.add_argument("--data", type=Path, help="the folder to scale, such as an open demo; default: the sample")
    parser.add_argument("--copies", type=int, default=100)
    parser.add_argument("--stay-days", type=int, help="copy only the longest stay, repeated to this length")
    parser.add_argument(
        "--work", type=Path, default=PROJECT_ROOT / "target" / "benchmark", help="where scaled data is kept"
    )
    parser.add_argument("--no-floor", action="store_true")
    given, build_flags = parser.parse_known_args()

    data = (given.data or PROJECT_ROOT / "sample" / given.dataset).resolve()
    scaled = given.work / f"{data.name}-x{given.copies}{f'-{given.stay_days}d' if given.stay_days else ''}"
    if not (scaled / "SHA256SUMS.txt").exists():
        scale(data, given.dataset, scaled, given.copies, given.stay_days)
    database = given.work / "benchmark.duckdb"
    for stale in given.work.glob("benchmark.duckdb*"):
        shutil.rmtree(stale) if stale.is_dir() else stale.unlink()

    floor = None if given.no_floor else floor_seconds(list(source_files(scaled, given.dataset).values()))
    seconds, peak = timed_build([f"--{given.dataset}", str(scaled), "--database", str(database), *build_flags])
    steps = step_seconds(database)
    scaled.with_name(f"{scaled.name}-steps.json").write_text(json.dumps(steps, indent=1))

    print(f"Data    {scaled.name}, on {os.cpu_count()} cores")
    print(f"Build   {seconds:.0f} s" + (f", {seconds / floor:.2f} times the floor of {floor:.0f} s" if floor else ""))
    print(f"Memory  {peak / 1e9:.2f} GB\nFile    {database.stat().st_size / 1e6:.0f} MB")
    print("Steps   " + ", ".join(f"{layer} {taken:.0f} s" for layer, taken in seconds_added(database).items()))
    print("Slowest")
    for name, taken in list(steps.items())[:15]:
        print(f"  {taken:7.1f} s  {name}")


if __name__ == "__main__":
    main()
