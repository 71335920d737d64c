"""The raw-SQL control: a reference's model as one query on the tables that a solver of its standard task has."""

import re
from functools import cache

import duckdb

from icu_concepts.bench.preparing.layout import community_tables, modelled_columns
from icu_concepts.database.opening import literal, quoted
from icu_concepts.library import catalogue
from icu_concepts.library.macros import Macros
from icu_concepts.library.options import Definitions
from icu_concepts.library.rebuilding import seed_query
from icu_concepts.tasks import Task, tasks_of


def raw_sql_skill(task: Task, chosen: Definitions) -> str:
    given = community_tables().keys() - _targets(task)
    return (
        f"---\nname: {task.name}\ndescription: The query that gives the answer to the task {task.name}.\n---\n\n"
        "This DuckDB query produced the expected answer. A table that it reads may be missing from your database, or "
        "have another name there: derive or find such a table first.\n\n"
        f"```sql\n{reference_query(task.reference, given, chosen)}\n```\n"
    )


def reference_query(reference: catalogue.Model, given: set[str], chosen: Definitions) -> str:
    """It reads source tables and the `given` concepts. Every other model and seed becomes a step of the query."""
    models = catalogue.by_dbt_name()
    steps: dict[str, str] = {}

    def ref(name: str) -> str:
        name = models[name].original if name in models else name
        if name in given:
            return models[name].relation
        if name not in steps:
            steps[name] = compiled(models[name]) if name in models else _seed_values(name)
        return f"step_{name}"

    def read_source(schema: str, table: str, itemids: str = "") -> str:
        return modelled_columns(table, schema)

    def compiled(model: catalogue.Model) -> str:
        text = macros.render(catalogue.sql_of(model))
        return "\n".join(line.rstrip() for line in text.splitlines() if not re.fullmatch(r"\s*(--.*)?", line))

    macros = Macros(chosen.variables, ref=ref, read_source=read_source)
    steps["answer"] = compiled(reference)
    return (
        "with " + ",\n\n".join(f"step_{n} as (\n{sql}\n)" for n, sql in steps.items()) + "\n\nselect * from step_answer"
    )


def _targets(task: Task) -> set[str]:
    """What the standard task withholds or, for a family without one, the concept that is its answer."""
    withheld = {name for each in tasks_of(task.reference) if each.withheld != "all" for name in each.withheld}
    namesakes = (model for model in catalogue.concepts() if model.name == task.family)
    return withheld or {model.name for model in namesakes if model.key == task.reference.key}


@cache
def _seed_values(name: str) -> str:
    with duckdb.connect() as connection:
        seed = connection.sql(f"from ({seed_query(name)}) order by all")
        columns, types, found = [quoted(column) for column in seed.columns], seed.types, seed.fetchall()
    rows = ",\n".join(
        "    (" + ", ".join("null" if cell is None else literal(cell) for cell in row) + ")" for row in found
    )
    typed = ", ".join(f"{column}::{kind} as {column}" for column, kind in zip(columns, types, strict=True))
    return f"select {typed}\nfrom (values\n{rows}\n) as listed({', '.join(columns)})"
