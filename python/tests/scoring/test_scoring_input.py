"""Answers as users really save them give the clean file's score, or a message that names the cause."""

import gzip
from datetime import date
from decimal import Decimal

import duckdb
import numpy as np
import pandas as pd
import pytest

from icu_concepts.scoring import BrokenReferenceError, score_files
from icu_concepts.tasks import Contract

CONTRACT = Contract(
    key=("id", "time"),
    columns={"id": "number", "time": "timestamp", "dose": "number", "flag": "number", "status": "text"},
    scored=("dose", "flag", "status"),
)
HEADER = "id,time,dose,flag,status\n"
CLEAN = HEADER + "7001,2100-01-01,0.1,1,None\n7002,2100-01-02 08:00:00,,0,\n7003,2100-01-03 09:30:00,2.5,1,NA\n"


@pytest.fixture
def scored(tmp_path):
    def scored(answer, reference=CLEAN, contract=CONTRACT, name="answer.csv", **settings):
        (tmp_path / "reference.csv").write_text(reference)
        if isinstance(answer, str | bytes):
            (tmp_path / name).write_bytes(answer.encode() if isinstance(answer, str) else answer)
            answer = tmp_path / name
        return score_files(contract, answer, tmp_path / "reference.csv", **settings)

    return scored


def frame(**changes):
    times = pd.to_datetime(["2100-01-01 00:00", "2100-01-02 08:00", "2100-01-03 09:30"])
    columns = {"id": [7001, 7002, 7003], "time": times, "dose": [0.1, np.nan, 2.5], "flag": [1, 0, 1]}
    return pd.DataFrame({**columns, "status": ["None", None, "NA"], **changes})


SAME = {
    "byte-order mark": "\ufeff" + CLEAN,
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "blank lines": "\n\n" + CLEAN.replace("\n", "\n\n"),
    "all three": "\ufeff\r\n" + CLEAN.replace("\n", "\r\n\r\n"),
    "no final newline": CLEAN.rstrip(),
    "title": "My answer, second try\n\n" + CLEAN,
    "title in quotes": '"My answer,\nsecond try"\n\n' + CLEAN,
    "quotes in a title": 'My "SOFA", on 5" paper\n' + CLEAN,
    "semicolons": CLEAN.replace(",", ";"),
    "tabs": CLEAN.replace(",", "\t"),
    "pandas index": frame().to_csv(),
    "all quoted": frame().to_csv(index=False, quoting=1),
    "gzip": gzip.compress(CLEAN.encode()),
    "frame": frame(),
    "key as index": frame().set_index(["id", "time"]),
    "float32": frame().astype({"dose": "float32", "id": "float64"}),
    "nullable": frame().convert_dtypes(),
    "booleans": frame(flag=[True, False, True]),
    "categoricals": frame().astype("category"),
    "objects": frame(dose=[Decimal("0.10"), None, "2.5"], flag=[True, 0, 1.0], status=["None", "", "NA"]),
    "dates": frame(time=[date(2100, 1, 1), "2100-01-02T08:00", pd.Timestamp("2100-01-03 09:30")]),
}


@pytest.mark.parametrize("form", SAME)
def test_the_form_of_an_answer_does_not_matter(scored, form):
    result = scored(SAME[form])
    assert (result.reward, result.strict_pass, result.nmae, result.identical) == (1, True, 0, True), result


INVALID = {
    "without even a header": "",
    "line 3 has 6 columns, not 5": CLEAN.replace(",,0,", ",,0,,x"),
    "line 2 has 3 columns, not 5": CLEAN.replace(",1,None", ""),
    "may hold only blanks": CLEAN + "  \n",
    "longer than 4,000,000 bytes": CLEAN + "7004,2100-01-01,1,1," + "x" * 4_000_001 + "\n",
    "quote": CLEAN.replace("None", '"None'),
    "stray quote above its header": '"My" answer, on 5"\n' + CLEAN,
    "or 2,000 columns": CLEAN.replace("\n", "," * 2000 + "\n"),
    "header of more than 100,000 characters": CLEAN.replace("status", "status," + "x" * 200_000),
    "mixed line endings": CLEAN.replace("None\n", "None\r\n"),
    "UTF-8": CLEAN.encode("utf-16"),
    "line 2005 is not UTF-8 text": (CLEAN + "7004,2100-01-01,1,1,x\n" * 2000 + "7005,2100-01-01,1,1,é\n").encode(
        "latin-1"
    ),
    "cut-off gzip": gzip.compress(CLEAN.encode())[:-12],
    "damaged or cut-off gzip": gzip.compress(CLEAN.encode())[:-8] + bytes(8),
    "damaged": b"PAR1" + bytes(40),
    "id (it has 'ID', but names must be exact)": CLEAN.replace("id,", "ID,"),
    "no header with the key column id, time": CLEAN.removeprefix(HEADER),
    "the DataFrame has no header with the key column id": pd.DataFrame({"other": [1]}),
}


@pytest.mark.parametrize("cause", INVALID)
def test_an_unreadable_answer_scores_0_and_says_why_without_a_row(scored, tmp_path, cause):
    result = scored(INVALID[cause])
    assert (result.status, result.reward, result.key_f1, result.nmae) == ("invalid", 0, 0, None)
    assert (result.identical, result.differing_unscored_columns) == (False, [])
    assert cause in str(result) and "700" not in str(result).replace(str(tmp_path), "")
    assert [name for name, passed in result.checks.items() if passed] == ["file_exists"]


LONG_LINES = {
    "title": "{}\n" + CLEAN,
    "header": CLEAN.replace("status", "status,{}"),
    "first": CLEAN.replace("None", "{}"),
    "middle": CLEAN.replace(",0,\n", ",0,{}\n"),
    "last": CLEAN + "7004,2100-01-01,1,1,{}\n",
    "last, without a line break": CLEAN + "7004,2100-01-01,1,1,{}",
    "last, alone": CLEAN + "{}",
}


@pytest.mark.parametrize("place", LONG_LINES)
def test_a_line_of_10_mb_makes_an_answer_invalid(scored, place):
    for cell in ("x" * 10**7, '"' + ("x" * 999 + "\n") * 10**4 + '"'):
        result = scored(LONG_LINES[place].format(cell))
        assert (result.status, result.reward) == ("invalid", 0) and "longer than 4,000,000 bytes" in str(result)


@pytest.mark.parametrize("end", ["", "\n"])
def test_the_longest_line_is_read_and_one_byte_more_is_not(scored, end):
    contract, start = Contract(("id",), {"id": "number", "a": "number"}, ("a",)), "id,a,note\n1,1,x\n2,2,"
    fitting, longer = (gzip.compress((start + "x" * size + end).encode(), 1) for size in (3_999_996, 3_999_997))

    assert scored(fitting, "id,a\n1,1\n2,2\n", contract).reward == 1
    assert scored(longer, "id,a\n1,1\n2,2\n", contract).status == "invalid"


def test_a_missing_answer_fails_every_check(scored, tmp_path):
    result = scored(tmp_path / "nothing.csv")
    assert result.status == "invalid" and "does not exist" in str(result) and not any(result.checks.values())


def test_a_file_name_is_neither_pattern_nor_sql(scored, tmp_path):
    (tmp_path / "it's 1.csv").write_text(HEADER)
    assert scored(CLEAN, name="it's [1].csv").reward == 1


@pytest.mark.parametrize(("empty_dose", "rate"), [("null", 1), ("'nan'", 0.66666667)])
def test_parquet_is_read_by_value_and_its_nan_is_not_null(scored, tmp_path, empty_dose, rate):
    typed = f"select * replace (coalesce(dose::float, {empty_dose}) as dose, flag::boolean as flag) from rows"
    duckdb.from_df(frame()).query("rows", typed).write_parquet(str(tmp_path / "answer.parquet"))
    assert scored(tmp_path / "answer.parquet").match_rates == {"dose": rate, "flag": 1, "status": 1}


def test_zoned_times_match_nothing_and_are_named(scored, tmp_path):
    zoned = frame(time=frame().time.dt.tz_localize("UTC"))
    duckdb.from_df(zoned).write_parquet(str(tmp_path / "answer.parquet"))
    for result in (scored(zoned), scored(tmp_path / "answer.parquet")):
        assert (result.reward, result.extra_keys) == (0, 3) and "without a zone" in str(result)


@pytest.mark.parametrize("cell", ["1_0", " 10", "0x0A", '"10,0"', "inf", "1e400", "-99999999999999999999"])
def test_odd_numbers_are_mismatches(scored, cell):
    contract = Contract(("id",), {"id": "number", "a": "number"}, ("a",), tolerances={"a": Decimal("0.01")})
    result = scored(f"id,a\n1,{cell}\n2,1e1\n", "id,a\n1,10\n2,10\n", contract)
    assert (result.reward, result.nmae) == (0.5, 0.5)


def test_the_first_row_of_a_key_counts_in_a_file_read_in_parallel(scored):
    keys, padding = range(60_000), "x" * 60
    contract = Contract(("id",), {"id": "number", "a": "number"}, ("a",))
    answer = "id,a,note\n" + "".join(f"{key},{turn},{padding}\n" for turn in range(4) for key in keys)
    assert scored(answer, "id,a\n" + "".join(f"{key},0\n" for key in keys), contract).reward == 0.25


def test_an_absent_column_does_not_match_empty_cells(scored):
    assert scored(frame().drop(columns="dose")).match_rates["dose"] == 0


def test_grain_and_values_are_told_apart(scored):
    grain, values = str(scored(CLEAN + ",,,,\n")), str(scored(CLEAN.replace("0.1,", "NA,").replace(",,0", ",3,0")))
    assert "The grain is wrong" in grain and "The values are right" in grain and "nothing but separators: 1" in grain
    assert "The grain is right" in values and "The values are wrong for 2 of 3" in values
    assert "dose: 1 filled where the reference is empty, 1 not a number" in values
    assert "status: 1 differing only in letter case or outer blanks." in str(scored(CLEAN.replace("None", "none ")))


def test_rows_are_shown_only_when_asked(scored):
    answer = CLEAN.replace("0.1,", "0.25,").replace("7003", "7009") + "7001,2100-01-01,0.1,1,None\n"
    assert "700" not in str(scored(answer).to_dict())
    assert list(map(str, scored(answer, show=9).differences)) == [
        "different values (row 1): id '7001', time '2100-01-01 00:00:00'; dose is '0.25', not '0.1'",
        "missing key: id '7003', time '2100-01-03 09:30:00'",
        "extra key (row 3): id '7009', time '2100-01-03 09:30:00'",
        "repeated key (row 4): id '7001', time '2100-01-01 00:00:00'",
    ]
    assert len(scored(answer, show=2).differences) == 2


BROKEN = {
    "has no rows": HEADER,
    "lacks dose": CLEAN.replace("dose", "amount"),
    "empty or unparseable key": CLEAN.replace("7002", ""),
    "repeats a key": CLEAN + "7001.0,2100-01-01T00:00,1,1,x\n",
    "dose that is not a number": CLEAN.replace("2.5", "high"),
    "line 5 has 1 column, not 5": CLEAN + "7004\n",
}


@pytest.mark.parametrize("cause", BROKEN)
def test_a_broken_reference_is_an_error_even_without_an_answer(scored, tmp_path, cause):
    with pytest.raises(BrokenReferenceError, match=cause):
        scored(tmp_path / "nothing.csv", BROKEN[cause])
