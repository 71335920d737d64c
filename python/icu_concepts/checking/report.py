"""A check, and the forms in which it is shown and stored."""

from dataclasses import asdict
from pathlib import Path
from typing import Any

from icu_concepts.checking import text, wording
from icu_concepts.checking.findings import Database, Findings
from icu_concepts.database.opening import PathLike
from icu_concepts.pages import render_page, write_page

FORMAT_VERSION = 1


class Check(Findings):
    """Printed, and as a dict or a page, it holds no small count, path, id, date or text of a patient's rows."""

    def __getitem__(self, name: str) -> Database:
        return {database.name: database for database in self.databases}[name]

    def __repr__(self) -> str:
        return text.report(self)

    def to_dict(self) -> dict[str, Any]:
        return {
            "format": "icu-concepts check",
            "format_version": FORMAT_VERSION,
            "definitions": self.definitions,
            "overrides": self.overrides,
            "options": self.options,
            "built_by": self.built_by,
            "checked_by": self.checked_by,
            "databases": {database.name: asdict(database) for database in self.databases},
            "absent_databases": self.absent_databases,
        }

    def write_html(self, file: PathLike) -> None:
        page = render_page("checking/page.html.j2", report=self, wording=wording)
        write_page(Path(file).expanduser().absolute(), page, self.sources)
