"""A site's ids stay text in what is read and exported, and an export of real records says what it holds."""

import warnings

import pytest

import icu_concepts
from icu_concepts import IcuConceptsError
from support.running import change


def test_ids_stay_text(sample_copy, tmp_path):
    change(
        sample_copy,
        """delete from clif_derived.charlson;
        insert into clif_derived.charlson by name select unnest(['007', '7', '=1', 'a"b']) as hospitalization_id""",
    )
    [file] = icu_concepts.export("clif.charlson", database=sample_copy, out=tmp_path / "it's", format="csv")

    assert list(icu_concepts.read("clif.charlson", sample_copy)["hospitalization_id"]) == ["007", "7", "=1", 'a"b']
    lines = file.read_text(encoding="utf-8").splitlines()[1:]
    assert [line.strip(",") for line in lines] == ['"007"', '"7"', '"\'=1"', '"a""b"']


@pytest.mark.parametrize(
    ("folder", "asked", "warns"),
    [
        ("sample", {"names": "clif.sepsis3"}, False),
        ("/site", {"names": "clif.sepsis3"}, True),
        ("/site", {"names": "study.stays"}, True),
        ("/site", {"format": "meds", "source": "clif"}, True),
        ("/site", {"names": "sepsis3"}, False),
    ],
)
def test_only_a_site_s_own_records_get_the_warning(sample_copy, tmp_path, folder, asked, warns):
    change(sample_copy, f"update meta.built set input = '{folder}' where dataset = 'clif'")
    with warnings.catch_warnings(record=True, action="always") as caught:
        icu_concepts.export(database=sample_copy, out=tmp_path, **asked)

    assert any("Nothing is de-identified" in str(warning.message) for warning in caught) == warns


def test_a_name_without_its_database_points_to_the_table_that_is_there(clif):
    with pytest.raises(IcuConceptsError, match=r"sofa is not built in .*, which has clif\.sofa\."):
        icu_concepts.read("sofa", clif)
