"""The demo's patients, saved as another site would save them, give the demo's results."""

from contextlib import closing

import pytest

from icu_concepts.library import catalogue
from icu_concepts.library.rebuilding import Rebuilder
from support.clif_site import original_id, save_as_another_site
from support.running import query, run_command
from tools.engines.comparison import Table, difference

pytestmark = pytest.mark.slow

MODELS = [model for model in catalogue.public_models() if model.dataset == "clif" or model.is_study_table]
ZONE_OF_OFFSETS = "America/Chicago"
# Without an offset, a time that the clocks showed twice can be misread. In this zone none of the demo's is.
ZONE_OF_CLOCKS = "Australia/Lord_Howe"
TEXT_IDS = {
    "patient_id": "patient_id",
    "hospitalization_id": "hospitalization_id",
    "source_admission_id": "hospitalization_id",
    "source_hospital_id": "hospital_id",
}


@pytest.fixture(scope="module")
def other_site(build_once, test_data):
    def other_site(zone, states_offsets):
        def build(database):
            folder = save_as_another_site(
                test_data / "data" / "clif-demo", database.parent / "site", zone, states_offsets
            )
            option = [] if states_offsets else ["--set", f"clif_timezone={zone}"]
            return run_command("build", "--clif", folder, "--database", database, *option)

        return build_once(f"clif-site-{'offsets' if states_offsets else 'clocks'}", build).database

    return other_site


@pytest.fixture(scope="module")
def demo_with_zone(clif):
    """The option also decides calendar dates, so the demo needs it too."""
    rebuilder = Rebuilder(clif)
    with closing(rebuilder.connection):
        yield rebuilder.under("corrected", {"clif_timezone": ZONE_OF_CLOCKS}, without=["mimic-iv", "eicu"])


def lasting_rows(model, run, relation_of, demo_id):
    """The table with the demo's text ids, and with a stay's hospitalization and entry time in place of its number."""
    text_ids = TEXT_IDS | ({} if model.is_study_table else {"hospital_id": "hospital_id"})
    columns = {}
    for name in (column.name for column in model.columns if column.name != "admission_id"):
        if name == "stay_id":
            columns[name] = f"{demo_id('hospitalization_id', 'stays.hospitalization_id')} || ' ' || stays.icu_intime"
        else:
            columns[name] = demo_id(text_ids[name], f"t.{name}") if name in text_ids else f't."{name}"'
    stays = f"left join {relation_of(catalogue.find('clif.icustay_detail'))} as stays on t.stay_id = stays.stay_id"
    sql = f"select {', '.join(columns.values())} from {relation_of(model)} as t {stays if 'stay_id' in columns else ''}"
    return Table(list(columns), run(sql))


def unchanged(column, value):
    return value


def built_rows(database, model, demo_id):
    return lasting_rows(model, lambda sql: query(database, sql), lambda model: model.relation, demo_id)


@pytest.mark.parametrize("model", MODELS, ids=lambda model: model.name)
def test_times_with_offsets_give_the_same_rows(other_site, clif, model):
    expected = built_rows(clif, model, unchanged)

    assert expected.rows
    assert difference(expected, built_rows(other_site(ZONE_OF_OFFSETS, True), model, original_id)) is None


@pytest.mark.parametrize("model", MODELS, ids=lambda model: model.name)
def test_clock_times_in_a_named_zone_give_the_same_rows(other_site, demo_with_zone, model):
    expected = lasting_rows(model, demo_with_zone.query, lambda model: demo_with_zone[model.dbt_name], unchanged)

    assert expected.rows
    assert difference(expected, built_rows(other_site(ZONE_OF_CLOCKS, False), model, original_id)) is None


@pytest.mark.parametrize(("zone", "states_offsets"), [(ZONE_OF_OFFSETS, True), (ZONE_OF_CLOCKS, False)])
def test_the_other_site_numbers_its_stays_differently_and_changes_its_clocks_during_some(
    other_site, clif, zone, states_offsets
):
    site = other_site(zone, states_offsets)
    entries = "select icu_intime from clif_derived.icustay_detail order by stay_id"
    entry, leaving = (f"timezone('{zone}', timezone('UTC', {time})) - {time}" for time in ("icu_intime", "icu_outtime"))

    assert query(site, entries) != query(clif, entries)
    assert query(site, f"from clif_derived.icustay_detail where {entry} <> {leaving}")
