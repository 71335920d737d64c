"""Collects a database's rows, and saves them as PhysioNet's compressed files."""

import csv
import gzip
import io
from collections import Counter
from pathlib import Path


def read_rows(path: Path) -> list[dict[str, str]]:
    return list(csv.DictReader(path.read_text(encoding="utf-8").splitlines()))


class Tables:
    def __init__(self, headers: Path) -> None:
        """Each line of `headers` is a file's name and its header."""
        lines = (line.split() for line in headers.read_text(encoding="utf-8").splitlines())
        self.headers = {table: header.split(",") for table, header in lines}
        self.rows: dict[str, list[dict[str, object]]] = {table: [] for table in self.headers}
        self._counters: Counter[str] = Counter()

    def add(self, table: str, **row: object) -> None:
        self.rows[table].append(row)

    def next_id(self, kind: str) -> int:
        self._counters[kind] += 1
        return self._counters[kind]

    def save(self, folder: Path) -> None:
        for table, rows in self.rows.items():
            text = io.StringIO()
            writer = csv.DictWriter(text, self.headers[table], lineterminator="\n")
            writer.writeheader()
            writer.writerows(rows)
            path = folder / f"{table}.csv.gz"
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(gzip.compress(text.getvalue().encode(), mtime=0))
