"""Columns that two models compute alike, such as SOFA's bands, are written in one and copied into the other.

    -- Copied by `make generate` from sofa, step scored: liver, renal.
    ...
    -- End of the copy.

Without a list, the copy has every column that the step computes, or if it computes none, all that it names.
"""

import re
import textwrap
from collections.abc import Mapping

import jinja2

from icu_concepts.errors import IcuConceptsError
from icu_concepts.library.sql_text import columns_of_step, uncommented

_OPENING = "-- Copied by `make generate` from "
_LEADING_ENDIFS = re.compile(r"\A(?: *\{% endif %\}\n)+")
_EXCERPT = re.compile(
    rf"(?P<opening>{_OPENING}(?P<model>\w+), step (?P<step>\w+)(?:: (?P<columns>[\w, ]+))?\.\n)"
    r"(?:(?!-- Copied by).)*?(?P<closing> *-- End of the copy\.\n)(?P<ends_list>(?= *from\b))?",
    re.DOTALL,
)


def with_fresh_excerpts(name: str, texts: Mapping[str, str]) -> str:
    def refreshed(excerpt: re.Match[str]) -> str:
        model, step = excerpt["model"], excerpt["step"]
        if model not in texts:
            raise IcuConceptsError(f"{name} copies from {model}, but there is no such model.")
        columns = {column.name: column.text for column in columns_of_step(model, texts[model], step)}
        computed = [each for each, text in columns.items() if " as " in uncommented(text)]
        wanted = excerpt["columns"].split(", ") if excerpt["columns"] else computed or list(columns)
        if absent := [each for each in wanted if each not in columns]:
            raise IcuConceptsError(f"{name} copies {absent[0]}, which the step {step} of {model} does not have.")
        # A column's text starts after the comma before it, and so may begin by closing another column's `if`.
        copied = _LEADING_ENDIFS.sub("", ",\n".join(columns[each] for each in wanted))
        try:
            jinja2.Environment().parse(copied)
        except jinja2.TemplateSyntaxError:
            raise IcuConceptsError(
                f"{name} copies only part of an `if` from the step {step} of {model}. "
                "Copy the columns up to the one after its end, or put the `if` inside one column."
            ) from None
        if _OPENING in copied:
            raise IcuConceptsError(f"{name} copies from a copy in {model}. Name the model that states the rule.")
        copied = textwrap.indent(textwrap.dedent(copied), excerpt["closing"].partition("--")[0])
        return excerpt["opening"] + copied + ("," if excerpt["ends_list"] is None else "") + "\n" + excerpt["closing"]

    sql, count = _EXCERPT.subn(refreshed, texts[name])
    if count != texts[name].count(_OPENING):
        raise IcuConceptsError(
            f'A copy in {name} must lie between "{_OPENING}MODEL, step STEP." and "-- End of the copy."'
        )
    return sql
