"""A rule's YAML is enough for its table on eICU."""

from pathlib import Path

from icu_concepts.library import catalogue
from support.editing import replace
from tools.generate import copies

RULE = Path("models/mimiciv/organfailure/delirium_daily.yml")
PROJECTION = Path("models/eicu/organfailure/eicu_delirium_daily.sql")
WRITTEN_BY_HAND = Path("models/eicu/treatment/eicu_extubation.sql")


def test_it_has_eicu_s_names_in_its_columns_key_checks_and_words():
    rule, projection = catalogue.find("ards"), catalogue.find("eicu.ards")
    columns = {column.name: column.unit for column in projection.columns}

    assert list(columns)[:4] == ["patientunitstayid", "definition", "oxygenation_met", "onset_offset"]
    assert columns["onset_offset"] == "min" and projection.key == ("patientunitstayid", "definition")
    assert projection.meta["must"]["confirmation follows onset"] == "confirmed_offset >= onset_offset"
    assert "@eicu_respiratory_support" in projection.meta["row_count"]["equals"]
    assert projection.grain.startswith("unit stay") and "`onset_offset`" in " ".join(projection.limits)
    assert projection.citations[:-1] == rule.citations and "eICU" in projection.citations[-1]


def test_only_mimic_ivs_tables_are_tagged_as_mimic_codes():
    assert {model.dataset for model in catalogue.concepts() if "mimic_code" in model.tags} == {"mimic-iv"}


def test_an_entry_of_its_own_replaces_the_rule_s():
    rule, projection = catalogue.find("septic_shock"), catalogue.find("eicu.septic_shock")

    assert not set(projection.limits) >= set(rule.limits)
    assert [column.name for column in projection.columns][-2:] == ["lactate_measured", "evidence"]


def test_it_follows_its_rule_and_an_edit_of_it_is_undone(project):
    replace(project / RULE, "The day's deepest RASS", "The lowest RASS")
    replace(project / PROJECTION, "rass_min", "0 as rass_min")

    on_clif = Path("models/clif/organfailure/clif_delirium_daily.yml")
    assert copies.stale(project) == [on_clif, PROJECTION, PROJECTION.with_suffix(".yml")]
    copies.write(project)
    assert "The lowest RASS" in (project / PROJECTION.with_suffix(".yml")).read_text()
    assert "0 as rass_min" not in (project / PROJECTION).read_text()


def test_it_goes_with_its_entry_but_written_sql_is_never_touched(project):
    written = (project / WRITTEN_BY_HAND).read_text()
    for rule in (RULE, "models/mimiciv/treatment/extubation.yml"):
        replace(project / rule, "projections:", "unused:")
    copies.write(project)

    assert not (project / PROJECTION).exists() and not (project / PROJECTION.with_suffix(".yml")).exists()
    assert (project / WRITTEN_BY_HAND).read_text() == written
