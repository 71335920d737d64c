"""Starts each engine on loopback, loads the open demos, builds, compares with DuckDB, and stops the engine.

Run by `make test-engines`.
"""

import argparse
import importlib
import os
import signal
import sys
import tempfile
from pathlib import Path

from icu_concepts.errors import IcuConceptsError
from icu_concepts.library.datasets import datasets
from icu_concepts.library.options import definition_sets
from icu_concepts.library.rebuilding import Rebuilder
from tools.engines import harness

ENGINES = ("postgres", "spark")
SETS = ("corrected", "mimic-code")


def agrees(name: str, folder: Path, data: dict[str, Path], duckdb: Rebuilder, sets: list[str], whole: bool) -> bool:
    found = []
    variables = harness.only(data)
    harness.progress(f"Starting {name} and loading the demos")
    folder.mkdir()
    with importlib.import_module(f"tools.engines.{name}").started(folder, data) as engine:
        models = harness.models_to_compare(data, whole)
        for definitions in sets:
            harness.progress(f"Building {len(models)} tables on {name} under {definitions}")
            passed = harness.build(engine, folder, models, {**variables, "definitions": definitions})
            faults = harness.differences(engine, duckdb, definitions, models, variables["without"])
            equal = f"{len(models) - len(faults)} of {len(models)} tables equal DuckDB's"
            print(f"{engine.version}, {definitions}: {equal}; dbt: {passed}", *faults, sep="\n  ", flush=True)
            found += faults
    return not found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("--engine", action="append", choices=ENGINES, help="default: each")
    parser.add_argument("--definitions", action="append", choices=definition_sets(), help=f"default: {SETS}")
    parser.add_argument("--whole", action="store_true", help="on Spark too, build more than the five core concepts")
    parser.add_argument("--only", action="append", choices=datasets(), help="build all of this database, and no other")
    parser.add_argument("--staged", type=Path, help="a DuckDB build of the demos, to save making one")
    given = parser.parse_args()
    demos = Path(os.environ.get("ICU_CONCEPTS_TEST_DATA", ""), "data").resolve()
    data = {dataset: demos / f"{dataset}-demo" for dataset in given.only or datasets()}
    if not all(folder.is_dir() for folder in data.values()):
        wanted = ", ".join(f"data/{folder.name}" for folder in data.values())
        parser.error(f"ICU_CONCEPTS_TEST_DATA must name the folder with {wanted}.")

    # Exiting by an exception stops the servers.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))
    agreed = []
    with tempfile.TemporaryDirectory(prefix="icu-concepts-engines-") as temporary:
        try:
            duckdb = Rebuilder(given.staged or harness.stage_on_duckdb(Path(temporary), data))
            for name in given.engine or ENGINES:
                whole = given.whole or bool(given.only) or name == "postgres"
                sets = given.definitions or list(SETS)
                read = data if whole else {"mimic-iv": data["mimic-iv"]}
                agreed.append(agrees(name, Path(temporary, name), read, duckdb, sets, whole))
        except IcuConceptsError as error:
            sys.exit(str(error))
    sys.exit(0 if all(agreed) else 1)


if __name__ == "__main__":
    main()
