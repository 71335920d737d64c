"""Matches among what a build makes: concepts, variables, drugs and diagnoses. Stays are counted in the built tables."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from icu_concepts.database.opening import quoted
from icu_concepts.finding.search import Match, Rows, Search
from icu_concepts.library import catalogue
from icu_concepts.library.datasets import datasets

_DOTTED_CODE = "regexp_replace(icd_code, if(icd_version = 9, '^(E...|...)(.)', '^(...)(.)'), '\\1.\\2')"


def concepts(search: Search) -> Iterator[Match]:
    """Those with the words in their description, or in one of their columns'."""
    for model in catalogue.concepts():
        if not (model.is_study_table or model.dataset in search.sources):
            continue
        is_named = search.matches(model.name)
        columns = [
            column for column in model.columns if not is_named and search.matches(column.name, column.description)
        ]
        if columns or search.matches(model.name, model.description):
            yield Match(
                "concept",
                source=None if model.is_study_table else model.dataset,
                name=model.name,
                table=model.relation,
                item=", ".join(column.name for column in columns) or None,
                unit=", ".join(dict.fromkeys(column.unit for column in columns if column.unit)) or None,
                stays=_stays_in(search, model, [column.name for column in columns]),
                about=f"One row per {model.grain}",
            )


def variables(search: Search) -> Iterator[Match]:
    by_name = defaultdict(list)
    for row in search.variables:
        by_name[row[0]].append(row)
    found = [name for name, rows in by_name.items() if any(search.matches(row[0], *row[4:]) for row in rows)]
    stays = _stays_by_source(search, "study_measurements", "variable", found)
    for name in found:
        for source in search.sources:
            if rows := [row for row in by_name[name] if row[2] == source]:
                items = dict.fromkeys(f"{table} {item}" for _, _, _, table, item, *_ in rows)
                count = stays[source].get(name, 0) if source in stays else None
                yield Match("variable", source, name, "study.measurements", ", ".join(items), rows[0][1], count)


def drugs(search: Search) -> Iterator[Match]:
    """By ingredient, class, item id, or a name that the seed knows it by."""
    found = [
        row
        for row in search.drugs
        if search.matches(row["drug"], row["drug_class"], row["subclass"], *_items(row).values(), *_names(row))
        or is_drug(row, " ".join(search.words))
    ]
    stays = _stays_by_source(search, "study_drugs", "drug", [row["drug"] for row in found])
    for row in found:
        for source in search.sources:
            items = _items(row).get(source, "").replace(" ", ", ")
            count = stays[source].get(row["drug"], 0) if source in stays else None
            about = ", ".join(filter(None, (row["drug_class"], row["subclass"])))
            yield Match("drug", source, row["drug"], "study.drugs", items or None, row["unit"], count, about=about)


def _items(row: dict[str, str]) -> dict[str, str]:
    """By database, a drug's item ids or categories, with spaces between them."""
    return {"mimic-iv": row["mimic_itemids"], "clif": row["clif_category"]}


def is_drug(row: dict[str, str], name: str) -> bool:
    """Whether the patterns of a row of the seed `drugs` take this name."""
    has, has_excluded = (row[key] and re.search(row[key], name.lower()) for key in ("name_pattern", "exclude_pattern"))
    return bool(has and not has_excluded)


def diagnoses(search: Search) -> Iterator[Match]:
    """MIMIC-IV's codes by their title in its dictionary, and the others' as stays list them, with or without a dot."""
    for source in search.record.inputs:
        for version, code, text, stays in _billing_codes(search) if source == "mimic-iv" else _listed(search, source):
            about = f"ICD-{version}" if code else None
            yield Match("diagnosis", source, text or code, "study.diagnoses", code, stays=stays, about=about)


def _billing_codes(search: Search) -> Rows:
    dictionary = search.built("stg_d_icd_diagnoses") or search.named("mimiciv_hosp.d_icd_diagnoses")
    titled = search.source_rows(
        "MIMIC-IV's d_icd_diagnoses was not searched",
        f"""
        select * from (select icd_version, trim(icd_code) as icd_code, long_title from {dictionary})
        where {search.matching("icd_code", _DOTTED_CODE, "long_title")}
        """,
    )
    titles = {(version, code): title for version, code, title in titled or []}
    if not (table := search.to_count_in("study_diagnoses") if titles else search.built("study_diagnoses")):
        return [(*code, title, None) for code, title in titles.items()]
    # A code may be in use and have no title.
    counted = search.rows(f"""
        select icd_version, icd_code, count(distinct stay_id) from {table}
        where source = 'mimic-iv' and {search.matching("icd_code", _DOTTED_CODE, "description")} group by all
    """)
    stays = dict.fromkeys(titles, 0) | {(version, code): count for version, code, count in counted}
    return [(*code, titles.get(code), count) for code, count in stays.items()]


def _listed(search: Search, source: str) -> Rows:
    if not (table := search.built("study_diagnoses")):
        search.note(f"study.diagnoses is not built, so {datasets()[source].title}'s diagnoses were not searched.")
        return []
    return search.rows(f"""
        select icd_version, icd_code, description, count(distinct stay_id) from {table}
        where source = '{source}' and {search.matching("icd_code", _DOTTED_CODE, "description")} group by all
    """)


def _names(row: dict[str, str]) -> list[str]:
    """The plain words of a drug's pattern."""
    return re.findall(r"[a-z]{3,}", re.sub(r"\\.", " ", row["name_pattern"]))


def _stays_in(search: Search, model: catalogue.Model, columns: Sequence[str]) -> int | None:
    """Those with a value in one of the columns, if any are given. None for a table that is not by stay."""
    if not (table := search.built(model.dbt_name)):
        return None
    # A table of another release may lack a column.
    held = [name for name, *_ in search.rows(f"describe {table}")]
    stay = datasets()[model.dataset].id_column("stay_id")
    if {stay, *columns} - {*held}:
        return None
    filled = " or ".join(f"{quoted(name)} is not null" for name in columns) or "true"
    key = f"(source, {stay})" if model.is_study_table else stay
    return int(search.rows(f"select count(distinct {key}) from {table} where {filled}")[0][0])


def _stays_by_source(search: Search, dbt_name: str, column: str, names: list[str]) -> dict[str, dict[str, int]]:
    """For each database that a study table holds, the stays by name."""
    if not names or not (table := search.to_count_in(dbt_name)):
        return {}
    stays: dict[str, dict[str, int]] = {source: {} for (source,) in search.rows(f"select distinct source from {table}")}
    query = f"select source, {column}, count(distinct stay_id) from {table} where {column} in $names group by all"
    for source, name, count in search.rows(query, names=names):
        stays[source][name] = count
    return stays
