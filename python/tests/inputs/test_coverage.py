"""A table that covers few of the stays is refused, and so are laboratory items that were renumbered."""

import pytest

from icu_concepts import IcuConceptsError
from icu_concepts.library import catalogue
from support.ingesting import Input, sample_typed, save
from support.running import change

HEART_RATE, RESPIRATORY_RATE, CREATININE, SODIUM, PLATELETS, TROPONIN = 220045, 220210, 50912, 50983, 51265, 51003


def like_first_row(table, count, **changes):
    """So many rows, which differ from the sample's first by the expressions of their number `n`."""
    replaced = ", ".join(f"{value} as {name}" for name, value in changes.items())
    return (
        f"select model.* replace ({replaced}) from (from {sample_typed(table)} limit 1) as model, range({count}) t(n)"
    )


def chart(count, itemid=HEART_RATE):
    return like_first_row("chartevents", count, stay_id="n", itemid=itemid, valuenum=80)


def labs(count, itemid=CREATININE):
    return like_first_row("labevents", count, subject_id="n", itemid=itemid, valuenum=1)


def mimic_iv(folder, stays=100, **tables):
    """Each patient has two stays."""
    if stays:
        tables["icustays"] = like_first_row("icustays", stays, stay_id="n", subject_id="n // 2")
    for name, rows in tables.items():
        save(rows, folder / f"{name}.parquet")
    return Input(folder)


@pytest.mark.parametrize(
    ("table", "enough", "too_few", "finding"),
    [
        ("chartevents", chart(75), chart(74), "rows of our items for only 74 of the 100 stays in icustays"),
        ("chartevents", chart(75), chart(100, 999), "rows of our items for only 0 of the 100 stays"),
        (
            "chartevents",
            chart(75),
            chart(100, f"if(n < 74, {HEART_RATE}, {RESPIRATORY_RATE})"),
            "heart rate for only 74 of the 100 stays",
        ),
        (
            "labevents",
            labs(38),
            labs(50, f"if(n < 37, {CREATININE}, {SODIUM})"),
            "creatinine for only 37 of the 50 patients",
        ),
    ],
    ids=["stays cut", "all items renumbered", "heart rate renumbered", "creatinine renumbered"],
)
def test_low_coverage_is_refused_unless_it_is_accepted(table, enough, too_few, finding, tmp_path, capsys):
    mimic_iv(tmp_path, **{table: enough}).stage(table)
    assert capsys.readouterr().err == ""

    cut = mimic_iv(tmp_path, **{table: too_few})
    with pytest.raises(IcuConceptsError, match=f"The table {table} .* {finding}.*--partial-input"):
        cut.stage(table)
    cut.stage(table, accept_partial=True)
    assert "accepted as partial input" in capsys.readouterr().err


def test_eicu_s_lab_must_cover_the_stays_in_a_duckdb_file_too(tmp_path):
    patient = like_first_row("patient", 100, patientunitstayid="n")
    lab = like_first_row("lab", 100, patientunitstayid="n + 26", labname="'creatinine'")
    change(tmp_path / "in.duckdb", f"create table patient as {patient}; create table lab as {lab}")

    with pytest.raises(IcuConceptsError, match=r"The table lab .* only 74 of the 100 stays in patient"):
        Input(tmp_path / "in.duckdb", "eicu").stage("lab")


def test_under_100_stays_low_coverage_is_a_warning(tmp_path, capsys):
    mimic_iv(tmp_path, stays=99, chartevents=chart(10)).stage("chartevents")

    assert "Warning: the table chartevents" in capsys.readouterr().err


def test_without_the_stays_there_is_no_check(tmp_path, capsys):
    mimic_iv(tmp_path, stays=0, chartevents=chart(1)).stage("chartevents")

    assert capsys.readouterr().err == ""


def test_damaged_stays_do_not_switch_the_check_off(tmp_path):
    (tmp_path / "icustays.csv").write_text("<html>\n")

    with pytest.raises(IcuConceptsError, match=r"icustays\.csv"):
        mimic_iv(tmp_path, stays=0, chartevents=chart(1)).stage("chartevents")


def dictionary(itemid="itemid", label="label", fluid="'Blood'"):
    ours = f"select distinct itemid, label from '{catalogue.seed_paths()['lab_items']}' where label is not null"
    columns = f"{itemid} as itemid, {label} as label" + (f", {fluid} as fluid" if fluid else "")
    return f"select {columns} from ({ours} union all values (1, 'Hemoglobin A2'))"


@pytest.mark.parametrize(
    ("items", "finding"),
    [
        (dictionary(itemid=f"if(itemid = {PLATELETS}, 59999, itemid)"), r"lacks 51265 \(Platelet Count\)\."),
        (f"{dictionary()} where itemid <> {TROPONIN}", r"lacks 51003 \(Troponin T\)\."),
        (dictionary(itemid="itemid + 1"), r"lacks .* and \d+ more, and names another test for"),
        (dictionary(label=f"if(itemid = {TROPONIN}, 'Secret', label)"), "names another test for 51003"),
        (dictionary(itemid="case itemid when 1 then 51222 when 51222 then 1 else itemid end"), "test for 51222"),
        (dictionary(fluid=f"if(itemid = {CREATININE}, 'Urine', 'Blood')"), "names another test for 50912"),
    ],
    ids=["renumbered", "missing", "all shifted", "another test", "swapped with a like name", "another fluid"],
)
def test_items_that_the_dictionary_does_not_confirm_are_refused(items, finding, tmp_path):
    with pytest.raises(IcuConceptsError, match=f"labevents seem renumbered.* d_labitems .*{finding}") as raised:
        mimic_iv(tmp_path, stays=0, labevents=labs(1), d_labitems=items).stage("labevents", accept_partial=True)

    assert "Secret" not in str(raised.value)


def test_a_dictionary_may_respell_or_reword_a_label_and_lack_the_fluid(tmp_path, capsys):
    items = dictionary(label=f"if(itemid = {PLATELETS}, 'Platelets', upper(replace(label, ',', '')))", fluid=None)

    mimic_iv(tmp_path, stays=0, labevents=labs(1), d_labitems=items).stage("labevents")

    assert "another wording for 51265 (Platelet Count)." in capsys.readouterr().err


def test_the_published_dictionary_confirms_our_items(test_data, tmp_path, capsys):
    items = f"from '{test_data}/data/mimic-iv-demo/hosp/d_labitems.csv.gz'"

    mimic_iv(tmp_path, stays=0, labevents=labs(1), d_labitems=items).stage("labevents")

    assert capsys.readouterr().err == ""
