"""Times the evaluator on made-up files the size of the largest task, against DuckDB's time to load them.

Each step is a process of its own, so times include starting Python, and memory is the process's peak resident size.
"""

import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import duckdb

from icu_concepts.scoring import score_files
from icu_concepts.tasks import find_task
from tools.timing.measuring import Cost, cost_of

ROWS = 4_126_485
CONTRACT = find_task("mimic-urine-output-rate").contract
MOST_TIMES_THE_LOAD = 10
MOST_BYTES = 2e9


def write(reference: str, answer: str) -> None:
    """The answer is shuffled, spells every value differently, and has missing, repeated and wrong rows."""
    values = [name for name in CONTRACT.columns if name not in CONTRACT.key]
    made_up = ", ".join(f"(if(hash(i, '{v}') % 11 = 0, null, hash('{v}', i) % 500000) / 1000) as {v}" for v in values)
    respelled = ", ".join(f"({v} + if(i % 10 = 3, 1, 0.0001))::decimal(18, 4) as {v}" for v in values)
    connection = duckdb.connect()
    connection.execute(f"""
        create view made_up as
        select i, 30000000 + i // 50 as stay_id, timestamp '2150-01-01' + to_hours(i % 50) as charttime, {made_up}
        from range({ROWS}) as numbers(i)""")
    connection.sql("select * exclude i from made_up").write_csv(reference, compression="gzip")
    connection.sql(f"""
        select stay_id, charttime, {respelled}
        from (from made_up where i % 100 != 0 union all from made_up where i % 100 = 1)
        order by hash(i)""").write_csv(answer)


def load(reference: str, answer: str) -> None:
    for number, file in enumerate((reference, answer)):
        duckdb.execute(f"create table file_{number} as from read_csv(?)", [file])


def evaluate(reference: str, answer: str, scored_set: str) -> None:
    result = score_files(CONTRACT, answer, reference, as_run=scored_set == "as-run")
    if (result.missing_keys, result.repeated_rows) != (len(range(0, ROWS, 100)), len(range(1, ROWS, 100))):
        sys.exit(f"The score is wrong:\n{result}")


def measure(step: str, folder: str) -> Cost:
    files = (Path(folder, "reference.csv.gz"), Path(folder, "answer.csv"))
    return cost_of([sys.executable, "-m", "tools.timing.score", step, *files])


def main() -> None:
    with TemporaryDirectory() as folder:
        measure("write", folder)
        measured = {step: measure(step, folder) for step in ("load", "declared", "as-run")}
    print(f"{ROWS:,} rows, DuckDB {duckdb.__version__}, {os.cpu_count()} cores")
    loading = measured["load"].seconds
    for step, cost in measured.items():
        seconds, peak = cost.seconds, cost.peak_bytes
        print(f"{step:<9} {seconds:6.1f} s  {seconds / loading:4.1f} times the load  {peak / 1e9:.2f} GB")
    del measured["load"]
    if any(
        cost.seconds >= MOST_TIMES_THE_LOAD * loading or cost.peak_bytes >= MOST_BYTES for cost in measured.values()
    ):
        sys.exit(f"The target is under {MOST_TIMES_THE_LOAD} times the load, and under {MOST_BYTES / 1e9:.0f} GB.")


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["write", reference, answer]:
            write(reference, answer)
        case ["load", reference, answer]:
            load(reference, answer)
        case [scored_set, reference, answer]:
            evaluate(reference, answer, scored_set)
        case _:
            main()
