"""Self-contained HTML pages. A page's template extends pages/base.html.j2, and every value in it is escaped."""

from pathlib import Path
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from icu_concepts.database.writing import Sources, write_file
from icu_concepts.pages.charts import axis_for
from icu_concepts.words import counted

NOT_REPORTED = "not reported"


def render_page(template: str, /, **values: Any) -> str:
    """`template` is a path within the package, such as bench/page/results.html.j2."""
    environment = Environment(
        loader=PackageLoader("icu_concepts", "."),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(number=number, counted=counted)
    environment.globals.update(axis_for=axis_for)
    return environment.get_template(template).render(values)


def write_page(path: Path, page: str, sources: Sources) -> None:
    """A failure leaves the earlier file whole."""
    write_file(path, page, sources, start="<!doctype html>")


def number(value: float | None, decimals: int = 3, signed: bool = False) -> str:
    """What rounds to zero has no sign."""
    if value is None:
        return NOT_REPORTED
    sign = "+" if signed and round(value, decimals) else ""
    return f"{value:{sign}z,.{decimals}f}".replace("-", "\N{MINUS SIGN}")
