"""The made-up patients of every `case`, through the command and dbt."""

import sys
from importlib import import_module
from pathlib import Path

import pytest

from icu_concepts.library import catalogue
from support.cases import COHORT, rebuilder
from support.running import run_command, succeeded

# Importing a test file charts its patients.
for folder in (Path(__file__).parent, Path(__file__).parents[1] / "study"):
    sys.path.append(str(folder))
    for path in sorted(folder.glob("test_*.py")):
        import_module(path.stem)

# A build refuses a file without rows.
bystander = COHORT.eicu_stay()
bystander.add("apacheapsvar", intubated=0, urine=1500)
bystander.add("careplangeneral", cplitemoffset=5, cplgroup="Ventilation", cplitemvalue="Spontaneous - adequate")
bystander.add("physicalexam", physicalexamoffset=5, physicalexampath="notes", physicalexamvalue="normal")
bystander.add("vitalperiodic", observationoffset=5, systemicmean=80)
bystander.add("vitalaperiodic", observationoffset=5, noninvasivemean=80)
COHORT.rows["d_items"].append({"itemid": 224270, "label": "Dialysis Catheter"})


@pytest.mark.slow
def test_a_real_build_passes_its_data_tests_and_gives_the_same_tables(tmp_path):
    rebuilder(COHORT).write_files(tmp_path)
    database = tmp_path / "icu.duckdb"
    # Each patient has only the rows that one case needs.
    data = ("--mimic-iv", tmp_path / "mimic-iv", "--eicu", tmp_path / "eicu", "--partial-input")
    succeeded(run_command("build", "--definitions", "corrected", "--database", database, *data))

    in_memory = rebuilder(COHORT).under("corrected", without=["clif"])
    in_memory.query(f"attach '{database}' as from_files (read_only)")
    built = {model for (model,) in in_memory.query("select model from from_files.meta.built")}
    models = [model for model in catalogue.models() if model.dbt_name in built]
    assert {model.dbt_name for model in catalogue.concepts() if model.dataset != "clif"} <= built

    def rows(table):
        found = in_memory.query(f"from {table} order by all")
        return sorted(repr([round(cell, 9) if isinstance(cell, float) else cell for cell in row]) for row in found)

    assert [m.name for m in models if rows(in_memory[m.dbt_name]) != rows(f"from_files.{m.relation}")] == []
