"""Matches among the categories of CLIF's tables. Staging keeps all their rows, so the site's files are not read."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from icu_concepts.finding.items import variable_row
from icu_concepts.finding.search import Match, Search


class _Events(NamedTuple):
    category: str
    unit: str = "null::varchar"
    number: str = "null"
    """Given only for the tables that a variable can read."""


_TABLES = {
    "vitals": _Events("vital_category", number="vital_value"),
    "labs": _Events("lab_category", "reference_unit", "lab_value_numeric"),
    "patient_assessments": _Events("assessment_category", number="numerical_value"),
    "medication_admin_continuous": _Events("med_category", "med_dose_unit"),
    "medication_admin_intermittent": _Events("med_category", "med_dose_unit"),
}


def categories(search: Search) -> Iterator[Match]:
    """A row belongs to a hospitalization, and so counts for each of its stays."""
    if "clif" not in search.record.inputs:
        return
    stays = search.built("clif_stays")
    for table, events in _TABLES.items():
        if not (stays and (staged := search.built(f"stg_clif_{table}"))):
            search.note(f"CLIF's {table} was not searched: it is not staged. Build without --select to have it.")
            continue
        query = f"""
            with found as (
                select distinct
                    {events.category} as item, {events.unit} as unit, hospitalization_id as hadm_id,
                    {events.number} is not null as is_number
                from {staged} where {search.matching(events.category)}
            )
            select item, grouping(unit), unit, count(distinct stay_id), bool_or(is_number)
            from found left join {stays} using (hadm_id)
            group by grouping sets ((item, unit), (item))
            order by 2, 4 desc, 3
        """
        rows = search.rows(query)
        for item, _, _, count, has_numbers in (row for row in rows if row[1]):
            units = [unit for other, _, unit, *_ in rows if other == item and unit]
            read_by = _readers(search, table, item)
            match = Match("item", "clif", item, table, item, ", ".join(units) or None, count, read_by or None)
            can_be_added = has_numbers and not read_by
            yield replace(match, variable_row=variable_row(search, match, [*units, ""][0]) if can_be_added else None)


def _readers(search: Search, table: str, item: str) -> str:
    if table.startswith("medication"):
        names = [row["drug"] for row in search.drugs if item in row["clif_category"].split()]
    else:
        names = [variable for variable, _, *place in search.variables if place[:3] == ["clif", table, item]]
    return ", ".join(dict.fromkeys(names))
