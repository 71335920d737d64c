"""`compare` on CLIF, whose stays each build numbers."""

import csv

import duckdb

from icu_concepts import compare
from support.running import change, query

CONCEPTS = ["clif.sofa", "clif.sepsis3", "clif.charlson"]


def changed_rows(comparison, folder):
    comparison.write_changed(folder / "changed.csv")
    with (folder / "changed.csv").open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def test_a_new_stay_shifts_the_numbers_and_changes_no_other_stay(sample_database, sample_copy, tmp_path):
    with duckdb.connect(sample_copy) as connection:
        for table in ("helper.clif_stays", "clif_derived.sofa", "clif_derived.sepsis3"):
            connection.execute(f"update {table} set stay_id = stay_id + 1")
        connection.execute("""
            insert into helper.clif_stays by name
            select 'new' as subject_id, '=1+1' as hadm_id, 1 as stay_id, timestamp '2020-01-02 03:04:05' as intime;
            insert into clif_derived.sofa by name select 1 as stay_id, 0 as hr, 7 as sofa_24hours;
            update meta.built set row_count = row_count + 1 where model = 'clif_sofa'
        """)
    comparison = compare(sample_database, sample_copy, concepts=CONCEPTS)
    sofa = comparison["clif.sofa"].rows

    assert [concept.name for concept in comparison.differing] == ["clif.sofa"]
    assert (sofa.gained, sofa.lost, sofa.changed) == (1, 0, 0)
    assert [list(row.values()) for row in changed_rows(comparison, tmp_path)] == [
        ["clif", "clif.sofa", "", "gained", "", "7", "'=1+1", "2020-01-02 03:04:05"]
    ]
    assert "1+1" not in str(comparison) + str(comparison.to_dict())


def test_a_hospitalization_s_row_belongs_to_its_stays(sample_database, sample_copy, tmp_path):
    [(admission, stays)] = query(
        sample_copy, "select hadm_id, list(stay_id) from helper.clif_stays group by 1 order by count(*) desc, 1 limit 1"
    )
    change(
        sample_copy,
        f"update clif_derived.charlson set charlson_comorbidity_index = 99 where hospitalization_id = '{admission}'",
    )
    comparison = compare(sample_database, sample_copy, concepts=CONCEPTS)

    assert [(int(row["stay_id"]), row["hospitalization_id"]) for row in changed_rows(comparison, tmp_path)] == [
        (stay, admission) for stay in sorted(stays)
    ]
    assert comparison["clif.sepsis3"].cohort.first_stays.a > 0
