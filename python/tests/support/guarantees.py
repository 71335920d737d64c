"""What a model's SQL guarantees, checked on tables in memory, without dbt."""

import re

from icu_concepts.library import catalogue
from icu_concepts.library.macros import Macros
from icu_concepts.library.options import PAPER_DEFINITIONS, resolve

CHECKS = Macros(dbt=type("dbt", (), {"type_string": staticmethod(lambda: "text")}))


def broken_guarantees(tables, model, definitions):
    """The names of those that some row breaks. Row counts, which need the seeds' rows in force, are left to dbt."""
    table, own = tables[model.dbt_name], model.meta
    checks = CHECKS.call("row_checks", table, own, own.get("must_here", {}))
    for meta in filter(None, (own, CHECKS.call("input_contracts").get(model.dbt_name))):
        checks += CHECKS.call("row_checks", table, meta, meta.get("must", {}))
        checks += CHECKS.call("key_checks", table, meta) if meta.get("key") else []
        checks += [
            CHECKS.call(f"{kind}_check", table, meta[kind]) for kind in ("sequence", "intervals") if kind in meta
        ]
    if not checks:
        return []
    values = resolve(PAPER_DEFINITIONS if CHECKS.call("is_pinned", model.dbt_name) else definitions).values
    sql = re.sub(r"@(\w+)", lambda name: tables[name[1]], " union all ".join(checks))
    sql = re.sub(r"\$(\w+)", lambda name: repr(values[name[1]]), sql)
    return sorted(name for (name,) in tables.query(f"select distinct broken_check from ({sql})"))


def written_models():
    """Copies have no checks of their own, and are made when their readers are."""
    return [model for model in catalogue.models() if "generated" not in model.path.parts]
