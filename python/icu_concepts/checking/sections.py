"""Asks one database for each section of the report, and hides what is small."""

import re
from collections import Counter
from collections.abc import Iterator

from icu_concepts.checking import mortality
from icu_concepts.checking.findings import Agreement, Coverage, Database, MissingFeed, Prevalence, Published, Rejection
from icu_concepts.checking.hiding import LEAST, own_label, share, share_of_part, shown
from icu_concepts.checking.tables import NOT_BUILT, Tables, declared
from icu_concepts.database.opening import quoted
from icu_concepts.database.record import SAMPLE
from icu_concepts.library.catalogue import Model
from icu_concepts.library.sources import source_tables

ALL_FEEDS = "all of these"


def checked(tables: Tables) -> Database:
    held = {name: model for name, model in tables.concepts().items() if tables.holds(model)}
    stays = next((row["stays"] for row in tables.rows("stays") or ()), None)
    scores = list(_scores(tables, held))
    return Database(
        name=tables.dataset,
        title=tables.facts.title,
        is_sample=tables.record.inputs[tables.dataset] == SAMPLE,
        stays=None if stays is None else shown(stays),
        not_built=sorted(model.name for name, model in tables.concepts().items() if name not in held),
        absent_tables=list(_absent_tables(tables)) if tables.about.get("may_lack_tables") else [],
        coverage=list(_coverage(tables, held, stays)) if stays else [],
        prevalences=list(_prevalences(tables, stays)) if stays else [],
        mortality=mortality.mortality_tables(scores),
        rejected=_rejections(tables),
        missing_feeds=list(_missing_feeds(tables, stays)) if stays and tables.about.get("has_many_hospitals") else [],
        ventilation_against_apache=list(_agreements(tables)) if tables.about.get("has_apache_flags") else [],
        warnings=list(_warnings(tables, held, stays, scores)),  # Last, when every query has left its gaps.
    )


def _absent_tables(tables: Tables) -> Iterator[str]:
    """A table without rows costs as much as one without a file."""
    for name in sorted(source_tables(tables.dataset)):
        if (staged := tables.record.tables.get(f"stg_{name}")) and not staged.row_count:
            yield name


def _id_of(tables: Tables, model: Model) -> str | None:
    columns = tables.columns(model)
    return next((name for name in declared("stays")["ids"] if name in columns), None)


def _coverage(tables: Tables, held: dict[str, Model], stays: int) -> Iterator[Coverage]:
    ids, assessed = declared("stays")["ids"], declared("coverage")["measures"]
    for name, model in sorted(held.items(), key=lambda pair: (pair[1].is_study_table, pair[1].name)):
        if tie := _id_of(tables, model):
            no_values = {*ids, *tables.facts.own_ids.values(), *model.key}
            values = [column for column in tables.columns(model) if column not in no_values]
            scores = [column for column in values if column in model.meta.get("level", {}).values()]
            measures = [assessed[name]] if name in assessed else list(map(quoted, scores or values or [tie]))
            for row in tables.rows("coverage", concept=name, id=tie, measures=measures) or ():
                yield Coverage(model.name, ids[tie], share(row["stays"], stays))


def _prevalences(tables: Tables, stays: int) -> Iterator[Prevalence]:
    for asked in declared("prevalence")["conditions"]:
        if asked["concept"] not in tables.concepts():
            continue
        figure = dict(asked.get("published", {}))
        applies = figure and figure.pop("database", tables.dataset) == tables.dataset
        for row in tables.rows("prevalence", concept=asked["concept"], condition=asked["condition"]) or ():
            unknown = share(stays - row["known"], stays)
            met = share(row["met"], stays if unknown.hidden else row["known"])
            yield Prevalence(asked["name"], met, unknown, Published(**figure) if applies else None)


def _scores(tables: Tables, held: dict[str, Model]) -> Iterator[mortality.Score]:
    rules = declared("mortality")
    for name, model in held.items():
        own = {} if name in rules["no_scores"] else model.meta.get("level", {})
        for worst, column in (*own.items(), *(("highest", column) for column in rules["also"].get(name, ()))):
            if rows := tables.rows("mortality", concept=name, id=_id_of(tables, model), score=column, worst=worst):
                yield mortality.Score(model.name, column, worst, [mortality.Level(**row) for row in rows])


def _rejections(tables: Tables) -> list[Rejection] | None:
    rows = tables.rows("rejections")
    if rows is None:
        return None
    counts: Counter[tuple[str, str, str]] = Counter()
    for row in rows:
        counts[row["source_table"], own_label(row["label"]) or "", row["reason"]] += row["rejected_rows"]
    # Not in the order of their size, which would rank the hidden ones.
    return [
        Rejection(table, label or None, reason, shown(count))
        for (table, label, reason), count in sorted(counts.items())
    ]


def _missing_feeds(tables: Tables, stays: int) -> Iterator[MissingFeed]:
    study = tables.concepts()["study_stays"]
    columns = tables.columns(study) if tables.holds(study) else []
    flags = [flag for column in columns if (flag := re.fullmatch(declared("feeds")["flags"], column))]
    feeds = {flag[1].replace("_", " "): [flag[0]] for flag in flags}
    for feed, asked in (feeds | {ALL_FEEDS: [flag[0] for flag in flags]} if flags else {}).items():
        for row in tables.rows("feeds", feeds=asked) or ():
            yield MissingFeed(feed, share(row["silent_hospitals"], row["hospitals"]), share(row["silent_stays"], stays))


def _agreements(tables: Tables) -> Iterator[Agreement]:
    for row in tables.rows("ventilation") or ():
        flagged, others = row["in_both"] + row["apache_only"], row["in_neither"] + row["episodes_only"]
        yield Agreement(
            row["support"],
            share_of_part(row["in_both"], flagged, flagged + others),
            share_of_part(row["in_neither"], others, flagged + others),
        )


def _warnings(
    tables: Tables, held: dict[str, Model], stays: int | None, scores: list[mortality.Score]
) -> Iterator[str]:
    """In the check's own words: the record's name paths."""
    built = {model.name: tables.record.tables[model.dbt_name] for model in held.values()}
    if tables.record.inputs[tables.dataset] == SAMPLE:
        yield "This is the made-up sample. Its figures say nothing of real patients."
    if any(table.partial_input and table.dataset == tables.dataset for table in tables.record.tables.values()):
        yield "The input was accepted as partial, so coverage may be low."
    if not all(table.is_of_this_release for table in built.values()):
        yield "Another release built tables of this database. Build it again to check this release's rules."
    if outdated := [name for name, table in built.items() if table.outdated]:
        yield f"Outdated, so perhaps not of the definitions above: {', '.join(outdated)}. Build them again."
    for cause, names in tables.gaps.items():
        advice = "Build without --select to have them" if cause == NOT_BUILT else "Build them again"
        yield f"{cause}: {', '.join(sorted(names))}. {advice}."
    if stays and not shown(stays):
        yield f"There are fewer than {LEAST} stays, so no count of them is shown."
    elif any(score.has_few_without_outcome for score in scores):
        yield (
            f"Fewer than {LEAST} stays have no known outcome. They are counted with the survivors, "
            "since leaving them out would give their number away."
        )
