"""What `build` decides before it starts dbt."""

import duckdb
import pytest

import icu_concepts
from icu_concepts.building.selection import dbt_selectors
from icu_concepts.library.options import options
from support.running import refusal, run_command

WORDED = next(option for option in options().values() if option.values)


@pytest.mark.parametrize(
    ("flags", "named"),
    [
        (["--set", "culture_hours=48"], ["culture_hours", *options()]),
        (["--set", "culture_before_hours=soon"], ["soon", str(options()["culture_before_hours"].whole_number[1])]),
        (["--set", "culture_before_hours=-1"], ["culture_before_hours", "-1"]),
        (["--set", "culture_before_hours=1.5"], ["culture_before_hours", "1.5"]),
        (["--set", f"{WORDED.name}=perhaps"], ["perhaps", *WORDED.values]),
        (["--set", "culture_before_hours"], ["OPTION=VALUE"]),
        (["--set", "culture_before_hours=1", "--set", "culture_before_hours=2"], ["two values"]),
        (["--definitions", "mimic"], ["m4bench", "mimic-code"]),
        (["--references-follow-options", "--no-references-follow-options"], ["not both"]),
        (["--database", "Reference.v2.duckdb"], ["Reference.v2.duckdb", "schema"]),
        (["--database", "Study.duckdb"], ["Study.duckdb", "schema"]),
        (["--database", "run#1/icu.duckdb"], ["#"]),
        (["--database", "."], ["folder"]),
        (["--mimic-iv", ""], ["empty"]),
        (["--eicu", "data", "--select", "sofa"], ["--mimic-iv", "eicu.sofa"]),
        (["--clif", "data", "--select", "sofa"], ["--mimic-iv", "clif.sofa"]),
        (["--select", ""], ["empty"]),
        (["--threads", "0"], ["at least 1"]),
        (["--memory-limit", "4"], ["4GB"]),
    ],
    ids=lambda words: " ".join(words[:2]),
)
def test_wrong_usage_is_refused_before_anything_is_written(tmp_path, flags, named):
    line = refusal(run_command("build", *flags, cwd=tmp_path), 2)

    assert [word for word in named if word not in line] == []
    assert list(tmp_path.iterdir()) == []


def test_an_open_database_is_refused_in_one_line(tmp_path):
    database = tmp_path / "open.duckdb"
    with duckdb.connect(database):
        assert "open in another program" in refusal(run_command("build", "--database", database), 1)
        with pytest.raises(icu_concepts.IcuConceptsError, match="open in this Python process"):
            icu_concepts.build(database=database)


def test_a_file_that_is_no_database_is_left_alone(tmp_path):
    notes = tmp_path / "notes.duckdb"
    notes.write_text("my notes")

    assert str(notes) in refusal(run_command("build", "--database", notes), 1)
    assert notes.read_text() == "my notes"


@pytest.mark.parametrize(
    ("given", "for_dbt"),
    [
        ("sofa", ["+sofa"]),
        ("1+SOFA", ["+sofa"]),
        ("sofa+", ["@sofa"]),
        ("mimic_sofa_24h tag:mimic_code", ["+ref_mimic_sofa_24h", "+tag:mimic_code"]),
        ("sofa,reference.mimic_sepsis3", ["+sofa", "+ref_mimic_sepsis3"]),
        ("tag:reference,sofa", ["+tag:reference", "+sofa"]),
        ("eicu.oasis eicu_oasis", ["+eicu_oasis", "+ref_eicu_oasis"]),
        ("tag:mimic_code,path:models/mimiciv/score", ["+tag:mimic_code,+path:models/mimiciv/score"]),
    ],
)
def test_a_selection_takes_its_parents(given, for_dbt):
    assert dbt_selectors([given]) == for_dbt
