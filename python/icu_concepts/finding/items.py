"""Matches among the source's own items, read through the file's views. Each source table is scanned at most once."""

import csv
import io
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from icu_concepts.finding.built import is_drug
from icu_concepts.finding.search import Match, Search
from icu_concepts.library.sources import published_tables

VARIABLES_HEADER = "variable,unit,low,high,database,table,item"


class _Events(NamedTuple):
    """A table of events, and SQL for what a row of it has."""

    schema: str
    item: str = "itemid"
    unit: str = "null"
    number: str = "null"
    """Given only for the tables that a variable can read."""


_MIMIC_IV = {
    "labevents": _Events("mimiciv_hosp", unit="valueuom", number="valuenum"),
    "chartevents": _Events("mimiciv_icu", unit="valueuom", number="valuenum"),
    "datetimeevents": _Events("mimiciv_icu"),
    "ingredientevents": _Events("mimiciv_icu", unit="amountuom"),
    "inputevents": _Events("mimiciv_icu", unit="amountuom"),
    "outputevents": _Events("mimiciv_icu", unit="valueuom"),
    "procedureevents": _Events("mimiciv_icu", unit="valueuom"),
}
_EICU = {
    # Its other column of units is constant for a test, and can be false.
    "lab": _Events("eicu_crd", "labname", "labmeasurenameinterface", "labresult"),
    "nurseCharting": _Events(
        "eicu_crd",
        "nursingchartcelltypevallabel || '|' || nursingchartcelltypevalname",
        number="try_cast(nursingchartvalue as double)",
    ),
    "respiratoryCharting": _Events("eicu_crd", "respchartvaluelabel", number="try_cast(respchartvalue as double)"),
    "medication": _Events("eicu_crd", "drugname"),
    "infusionDrug": _Events("eicu_crd", "drugname"),
}


class _Use(NamedTuple):
    stays: int
    units: list[str]
    """The commonest first."""
    has_numbers: bool


def items(search: Search, scan: bool) -> Iterator[Match]:
    if "mimic-iv" in search.record.inputs:
        listed = [*_lab_items(search), *_icu_items(search)]
        for table in dict.fromkeys(match.table for match in listed):
            own = [match for match in listed if match.table == table]
            ids = [int(str(match.item)) for match in own]
            uses = _scanned(search, table, _MIMIC_IV[table], ids) if scan and table in _MIMIC_IV else None
            for match in own:
                yield _described(search, match, None if uses is None else uses.get(str(match.item), _Use(0, [], False)))
    if "eicu" in search.record.inputs and scan:
        for table, events in _EICU.items():
            for name, use in (_scanned(search, table, events) or {}).items():
                yield _described(search, Match("item", "eicu", name, table, name), use)


def columns(search: Search) -> Iterator[Match]:
    """Of the source tables, for what is no item: where a patient came from, or whether a hospital teaches."""
    for source in search.sources:
        for table in published_tables(source):
            for name in filter(search.matches, table.types):
                yield Match("column", source, name, f"{table.schema}.{table.name}")


def _lab_items(search: Search) -> list[Match]:
    query = f"""
        select itemid, label, fluid, category from {search.named("mimiciv_hosp.d_labitems")}
        where itemid is not null and {search.matching("itemid", "label", "fluid", "category")}
    """
    return [
        Match("item", "mimic-iv", label or "", "labevents", str(itemid), about=", ".join(filter(None, about)) or None)
        for itemid, label, *about in search.source_rows("MIMIC-IV's d_labitems was not searched", query) or []
    ]


def _icu_items(search: Search) -> list[Match]:
    query = f"""
        select itemid, label, lower(linksto), unitname, category from {search.named("mimiciv_icu.d_items")}
        where itemid is not null and {search.matching("itemid", "label", "abbreviation", "category")}
    """
    staged = search.built("stg_d_items")
    failure = "MIMIC-IV's ICU items were not counted" if staged else "MIMIC-IV's d_items was not searched"
    rows = search.source_rows(failure, query)
    if rows is None and staged:
        rows = search.rows(
            f"select itemid, label, null, null, null from {staged} where {search.matching('itemid', 'label')}"
        )
    return [
        Match("item", "mimic-iv", label or "", table, str(itemid), unit, about=category)
        for itemid, label, table, unit, category in rows or []
    ]


def _scanned(search: Search, table: str, events: _Events, ids: list[int] | None = None) -> dict[str, _Use] | None:
    """By item: of those with these ids, or else of those whose name has the words. None if the scan failed."""
    stay, joins = "events.stay_id" if ids else "patientunitstayid", ""
    if table == "labevents":
        # A quarter of the results name no admission, and none a stay.
        stay = "stays.stay_id"
        joins = f"""
            inner join (
                select stay_id, icustays.subject_id, admittime, dischtime
                from {search.named("mimiciv_icu.icustays")}
                inner join {search.named("mimiciv_hosp.admissions")} using (hadm_id)
            ) as stays on events.subject_id = stays.subject_id and charttime between admittime and dischtime
        """
    query = f"""
        select item, grouping(unit), unit, count(distinct stay), bool_or(is_number)
        from (
            select
                ({events.item})::varchar as item, {events.unit}::varchar as unit, {stay} as stay,
                {events.number} is not null as is_number
            from {search.named(f"{events.schema}.{table}")} as events {joins}
            where {f"itemid in ({', '.join(map(str, ids))})" if ids else search.matching(events.item)}
        )
        group by grouping sets ((item, unit), (item))
        order by 2, 4 desc, 3
    """
    search.say(f"Scanning {table}")
    rows = search.source_rows(f"The items of {table} were not {'counted' if ids else 'searched'}", query)
    if rows is None:
        return None
    units: dict[str, list[str]] = defaultdict(list)
    uses = {}
    for item, is_total, unit, stays, has_numbers in rows:
        if is_total:
            uses[item] = _Use(stays, units[item], has_numbers)
        elif unit and unit.strip():
            units[item].append(unit)
    return uses


def _described(search: Search, match: Match, use: _Use | None) -> Match:
    """With its count, and with what reads it or else a row that would."""
    units = (use.units if use else []) or [*filter(None, [match.unit])]
    read_by = _readers(search, match)
    events = (_MIMIC_IV | _EICU).get(match.table or "")
    can_be_added = events and events.number != "null" and not read_by and (use is None or use.has_numbers)
    return replace(
        match,
        unit=", ".join(units) or None,
        stays=use.stays if use else None,
        read_by=", ".join(read_by) or None,
        variable_row=variable_row(search, match, units[0] if units else "") if can_be_added else None,
    )


def _readers(search: Search, match: Match) -> list[str]:
    if match.table in ("medication", "infusionDrug"):
        return [row["drug"] for row in search.drugs if is_drug(row, match.name)]
    variables = [
        variable
        for variable, _, source, table, item, *_ in search.variables
        if (source, item) == (match.source, match.item) and match.table in (table, None)
    ]
    drugs = [row["drug"] for row in search.drugs if match.item in row["mimic_itemids"].split()]
    return list(dict.fromkeys(variables + drugs))


def variable_row(search: Search, match: Match, unit: str) -> str:
    """Under a name that no variable has: sodium in urine must not be pooled with that in blood."""
    fluid = (match.about or "").split(",")[0] if match.table == "labevents" else ""
    words = dict.fromkeys(re.findall(r"[a-z0-9]+", f"{match.name} {fluid.replace('Blood', '')}".lower()))
    name = re.sub("^(?![a-z])", "item_", "_".join(words))[:44].rstrip("_")
    taken = {variable for variable, *_ in search.variables}
    name = next(each for each in (name, *(f"{name}_{n}" for n in range(2, len(taken) + 3))) if each not in taken)
    line = io.StringIO()
    csv.writer(line, lineterminator="").writerow([name, unit, "", "", match.source, match.table, match.item])
    return line.getvalue()
