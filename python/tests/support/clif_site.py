"""Saves CLIF's demo as another site would have saved the same patients."""

import duckdb

from tools.clif_files import load_clif

# Each new id is a prefix and the old one backwards, so that ids sort in another order.
ID_PREFIXES = {"patient_id": "00", "hospitalization_id": "H-0", "hospital_id": "0", "med_order_id": "rx"}
NAMES_IN_VERSION_3 = {
    "High Flow NC": "hfnc",
    "Assist Control-Volume Control": "acvc",
    "Pressure-Regulated Volume Control": "prvc",
    "Pressure Support/CPAP": "ps_or_cpap",
    "glucose_serum": "glucose",
    "Acute Care Hospital": "acute_care_hosp",
    "Acute Inpatient Rehab Facility": "acute_ip_rehab",
    "Against Medical Advice (AMA)": "ama",
    "Long Term Care Hospital (LTACH)": "ltach",
    "Psychiatric Hospital": "mental_health_hosp",
    "Skilled Nursing Facility (SNF)": "snf",
}
OTHER_UNITS = {
    "10*3/uL": "K/µL",
    "10^3/µL": "x10^9/L",
    "mg/dL": "MG/DL",
    "g/dL": "gm/dL",
    "mmHg": "mm Hg",
    "U/L": "IU/L",
    "sec": "seconds",
    "mcg/kg/min": "µg/kg/min",
    "mcg/kg/hour": "ug/kg/h",
    "mcg/hour": "MCG / HR",
    "mg/hour": "mg/hr",
    "mL/hour": "ml/h",
    "units/hour": "U/hr",
    "units/min": "Unit/min",
    "mcg": "ug",
    "mg": "MG",
    "grams": "g",
}


def original_id(column, value):
    """SQL for the demo's id, from the other site's."""
    return f"reverse(substr({value}, {len(ID_PREFIXES[column]) + 1}))"


def save_as_another_site(demo, folder, zone, states_offsets):
    """CSV files of version 3.0 in the zone's time, with other ids and units, a further column, and rows shuffled."""
    folder.mkdir()
    with duckdb.connect() as connection:
        tables = load_clif(connection, demo)
        connection.execute("alter table clif_output rename output_volume to output_value")
        connection.execute("alter table clif_output add output_unit varchar default 'mL'")
        connection.execute(f"set timezone = '{zone}'")
        time_format = "%Y-%m-%dT%H:%M:%S%z" if states_offsets else "%Y-%m-%d %H:%M:%S"
        for table in tables:
            columns = [f"{_saved(name, time_format)} as {name}" for name in reversed(connection.table(table).columns)]
            rows = f"select 'batch, \"' || rowid % 7 || '\"' as export_note, {', '.join(columns)} from {table}"
            connection.sql(f"{rows} order by hash(rowid)").write_csv(str(folder / f"{table}.csv"))
    return folder


def _saved(column, time_format):
    if column in ID_PREFIXES:
        return f"'{ID_PREFIXES[column]}' || reverse({column})"
    if column.endswith("_dttm"):
        return f"strftime({column}, '{time_format}')"
    if column.endswith(("_category", "_group", "_format")):
        return f"translate(lower({_respelled(column, NAMES_IN_VERSION_3)}), ' -', '__')"
    return _respelled(column, OTHER_UNITS) if column.endswith("_unit") else column


def _respelled(column, spellings):
    cases = " ".join(f"when '{old}' then '{new}'" for old, new in spellings.items())
    return f"case {column}::varchar {cases} else {column}::varchar end"
