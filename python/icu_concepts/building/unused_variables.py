"""After a build with `--variables`: which of the user's rows read nothing."""

from pathlib import Path

from icu_concepts.database.opening import reading

_STAGED_ITEMS = {
    "labevents": ("stg_labevents", "itemid"),
    "chartevents": ("stg_chartevents", "itemid"),
    "lab": ("stg_eicu_lab", "labname"),
    "nurseCharting": ("stg_eicu_nursecharting", "label || '|' || name"),
    "respiratoryCharting": ("stg_eicu_respiratorycharting", "label"),
    "labs": ("stg_clif_labs", "lab_category"),
    "vitals": ("stg_clif_vitals", "vital_category"),
    "patient_assessments": ("stg_clif_patient_assessments", "assessment_category"),
}
_HOW_TO_CHECK = "Copy it, in its letter case, from `icu-concepts find`."


def unused_rows(database: Path) -> list[str]:
    """A warning for each own item that the source lacks, as after a slip, and for each variable that came out empty."""
    own = "from study.variables where is_own = 1 and is_built = 1"
    warnings = []
    with reading(database) as connection:
        for table, item in connection.sql(f"select distinct source_table, item {own} order by all").fetchall():
            if table in _STAGED_ITEMS:
                staged, column = _STAGED_ITEMS[table]
                query = f"from staging.{staged} where ({column})::varchar = ? limit 1"
                if not connection.execute(query, [item]).fetchall():
                    warnings.append(f"Warning: {table} has no row of your item {item!r}. {_HOW_TO_CHECK}")
        empty = connection.sql(f"""
            select distinct variable, source from (select * {own})
            anti join study.measurements using (variable, source) order by all
        """).fetchall()
    return warnings + [f"Warning: your variable {name} has no reading in {source}." for name, source in empty]
