"""Damage is refused wherever in a table it lies, and not only in the first rows."""

import csv
import io

import pytest

from icu_concepts.library.sources import source_tables
from support.ingesting import Input, sample_bytes, sample_rows, sample_typed, save
from support.running import change

HEART_RATE = {
    "subject_id": "1", "hadm_id": "2", "stay_id": "3", "caregiver_id": "4", "charttime": "2150-01-01 10:00:00",
    "storetime": "", "itemid": "220045", "value": "Jane", "valuenum": "80", "valueuom": "bpm", "warning": "0",
}  # fmt: skip


def with_last_row(folder, **changes):
    """The sample's chartevents has more than the 20,000 rows that are checked first."""
    row = ",".join((HEART_RATE | changes).values())
    (folder / "chartevents.csv").write_bytes(sample_bytes("chartevents") + f"{row}\n".encode())
    assert len(sample_rows("chartevents")) > 20000
    return Input(folder)


@pytest.mark.parametrize(
    ("column", "cell", "cause"),
    [
        ("charttime", "2150-01-01 10:00:00 PM", "charttime that is not written as"),
        ("storetime", "2150-01-01 10:00:00+02", "storetime that is not written as"),
        ("charttime", "2150-01-01", "charttime that is a date without its time of day"),
        ("stay_id", "3.5", "stay_id that is not a whole number"),
        ("itemid", "220045.5", "itemid that is not a whole number"),
        ("itemid", "2.2E+05", "itemid that is not a whole number"),
        ("itemid", "", "a row without an itemid"),
        ("valuenum", "NA", "NA for missing values in valuenum"),
    ],
)
def test_a_late_cell(tmp_path, column, cell, cause):
    given = with_last_row(tmp_path, **{column: cell})

    line = given.refusal("chartevents", staging=True)

    assert line.startswith(str(tmp_path / "chartevents.csv")) and cause in line
    assert "Jane" not in given.logged


@pytest.mark.parametrize(
    ("column", "cell"),
    [
        *[("stay_id", cell) for cell in ["0x10", "0b11", "1_000", "2.2e+05", "1e3", "3000000000"]],
        *[("value", cell) for cell in ["1_000", "0x10", "12 ml"]],
        *[
            ("charttime", cell)
            for cell in [
                "2150-01-01 24:00:00",
                "50-01-01 10:00:00",
                "2150-01-01 10:00+02",
                "2150-02-30 10:00:00",
                "infinity",
            ]
        ],
    ],
)
def test_spellings_that_duckdb_would_cast(tmp_path, column, cell):
    row = {
        "stay_id": "1",
        "charttime": "2150-01-01 10:00:00",
        "storetime": "",
        "itemid": "1",
        "value": "1",
        column: cell,
    }
    (tmp_path / "outputevents.csv").write_text(f"{','.join(row)}\n{','.join(row.values())}\n")

    assert f"a value in {column} that is not" in Input(tmp_path).refusal("outputevents")


def test_late_padding_of_a_row_that_would_match_no_item(tmp_path):
    header, row = ",".join(source_tables()["lab"].types) + "\n", "1,2,3,sodium,140,140,mmol/L\n"
    (tmp_path / "lab.csv").write_text(header + row * 20001 + row.replace(",", ", "))

    assert "a space after each separator" in Input(tmp_path, "eicu").refusal("lab", staging=True)


def test_late_marks_for_missing_text(tmp_path):
    organism = "case when n % 9 > 0 then 'E. coli' when n > 20000 then 'NA' end as organism"
    columns = f"n as patientunitstayid, n as culturetakenoffset, 'Blood' as culturesite, {organism}"
    save(f"select {columns} from range(30000) as r(n)", tmp_path / "microlab.csv")

    assert "NA for missing values in organism" in Input(tmp_path, "eicu").refusal("microlab", staging=True)


def services(time, rows=60, start=0):
    times = f"select n, timestamp '2150-01-01' + n * interval 7 hours as t from range({start}, {start + rows}) as r(n)"
    return f"select n as hadm_id, {time} as transfertime, 'MED' as curr_service from ({times})"


@pytest.mark.parametrize(
    ("form", "rows"),
    [
        ("csv", services("t::date")),
        ("csv", services("t::date", rows=1)),
        ("csv", services("t::date::timestamp")),
        ("parquet", services("t::date")),
        ("parquet", services("t::date::timestamp at time zone 'UTC'")),
        ("parquet", services("if(n % 4, t::date, t)", rows=400)),
        ("parquet", services("if(n > 20000, t::date, t)", rows=30000)),
        ("db", services("t::date::timestamp")),
    ],
    ids=range(8),
)
def test_dates_in_a_column_of_times(tmp_path, form, rows):
    path = tmp_path / f"services.{form}"
    change(path, f"create table services as {rows}") if form == "db" else save(rows, path)

    line = Input(path if form == "db" else tmp_path).refusal("services", staging=True)

    assert "services" in line and "transfertime" in line and "time of day" in line


def test_dates_in_one_shard(tmp_path):
    for number, time in enumerate(["t", "t::date::timestamp", "t"]):
        save(services(time, start=number * 60), tmp_path / "services" / f"{number}.parquet")

    assert "dates without their time of day in transfertime" in Input(tmp_path).refusal("services")


def test_r_leaves_out_the_time_at_midnight(tmp_path):
    times = "replace(charttime::varchar, ' 00:00:00', '') as charttime"
    save(f"select * replace ({times}) from {sample_typed('outputevents')}", tmp_path / "outputevents.csv")

    assert any(row[1].hour == row[1].minute == 0 for row in sample_rows("outputevents"))
    assert Input(tmp_path).rows("outputevents") == sample_rows("outputevents")


def with_stray_quotes(table, column, first, last):
    rows = list(csv.reader(io.StringIO(sample_bytes(table).decode())))
    rows = [[cell.replace(",", " ").replace('"', "") for cell in row] for row in rows]
    rows[first][column] = '"' + rows[first][column]
    rows[last][column] += '"'
    return "".join(",".join(row) + "\n" for row in rows)


@pytest.mark.parametrize(("column", "first", "last"), [(0, 1, 2), (7, -2, -1), (10, -9, -2)])
def test_two_stray_quotes(tmp_path, column, first, last):
    (tmp_path / "chartevents.csv").write_text(with_stray_quotes("chartevents", column, first, last))
    given = Input(tmp_path)

    assert f"stray quotes in column {column + 1}" in given.refusal("chartevents", staging=True)
    assert "\n" not in given.logged


def test_stray_quotes_that_were_converted_to_parquet(tmp_path):
    (tmp_path / "services.txt").write_text(with_stray_quotes("services", 3, 5, 6))
    save(f"from read_csv('{tmp_path}/services.txt', quote = '\"')", tmp_path / "services.parquet")

    assert "stray quotes in column 4" in Input(tmp_path).refusal("services")


@pytest.mark.slow
@pytest.mark.parametrize("table", source_tables())
def test_no_filter_of_a_staging_model_hides_stray_quotes(tmp_path, table):
    declared = source_tables()[table]
    header, first = (line.split(",") for line in with_stray_quotes(table, 0, -1, -1).splitlines()[:2])
    # Its text matches no filter, and lies beyond the first rows.
    cells = [
        "other" if declared.types.get(name) == "varchar" else cell.strip('"')
        for name, cell in zip(header, first, strict=True)
    ]
    row = ",".join(["" if name.endswith("mean") else cell for name, cell in zip(header, cells, strict=True)] + ["x"])
    (tmp_path / f"{table}.csv").write_text(
        ",".join(header) + ",unused\n" + f"{row}\n" * 25000 + f'{row[:-1]}"x\n{row}"\n{row}\n'
    )
    if parent := {"poe_detail": "poe", "vitalperiodic": "lab"}.get(table):
        (tmp_path / f"{parent}.csv").write_bytes(sample_bytes(parent))

    assert "stray quotes" in Input(tmp_path, declared.dataset).refusal(table, staging=True)


def test_a_comment_may_have_line_breaks_and_commas(tmp_path):
    comment = "'Over 10,000 or 100,000,' || chr(10) || repeat('seen, ', 30) || chr(10) || repeat('and more, ', 30)"
    save(f"select * replace ({comment} as comments) from {sample_typed('labevents')}", tmp_path / "labevents.csv")
    text = "Over 10,000 or 100,000,\n" + "seen, " * 30 + "\n" + "and more, " * 30

    assert Input(tmp_path).rows("labevents") == [(*row[:-1], text) for row in sample_rows("labevents")]
