"""A site that lacks an optional table gets NULL or no rows for what rests on it, and never a negative."""

import csv
import gzip
import shutil
from contextlib import closing
from dataclasses import dataclass, field

import pytest

from icu_concepts.library import catalogue
from icu_concepts.library.sources import source_tables
from icu_concepts.paths import PROJECT_ROOT
from support.guarantees import broken_guarantees, written_models
from support.running import query, run_command, succeeded
from support.source_rows import SourceRebuilder
from tools.clif_files import clif_files

pytestmark = pytest.mark.slow

OPTIONAL = [name for name, table in source_tables("clif").items() if table.is_optional]


@dataclass(frozen=True)
class Consequences:
    """`unknown` and `zero` name columns, by table. Each entry has positive values while the site has every table."""

    no_rows: str = ""
    unknown: dict[str, str] = field(default_factory=dict)
    zero: dict[str, str] = field(default_factory=dict)
    lower: str = ""
    """Columns of `study.stays` that are taken from the other tables alone, and so may fall to 0."""


WITHOUT = {
    "clif_vitals": Consequences(
        unknown={
            "study.stays": "weight height bmi tidal_volume_per_kg news2",
            "study.hourly": "heart_rate mbp temperature spo2 weight",
            "clif.sofa": "meanbp_min",
            "clif.news2": "news2 heart_rate_score sbp_score",
            "clif.urine_output_rate": "weight uo_mlkghr_6hr",
            "clif.kdigo_stages": "aki_stage_uo",
        },
        zero={"clif.kdigo_stages": "urine_measured"},
        lower="sofa sepsis3 aki_stage",
    ),
    "clif_labs": Consequences(
        unknown={
            "study.stays": "ards_oxygenation_berlin",
            "clif.septic_shock": "septic_shock lactate",
            "study.hourly": "creatinine lactate pao2fio2ratio sofa_respiration sofa_coagulation sofa_liver",
            "clif.first_day_sofa": "respiration coagulation liver",
            "clif.kdigo_stages": "aki_stage_creat",
            "clif.creatinine_baseline": "scr_min",
            "clif.adult_sepsis_event": "creatinine bilirubin platelets lactate",
        },
        zero={
            "clif.sofa": "respiration_measured coagulation_measured liver_measured",
            "clif.first_day_sofa": "respiration_measured coagulation_measured liver_measured",
            "clif.septic_shock": "lactate_measured",
            "clif.kdigo_stages": "creatinine_measured",
        },
        lower="sofa sepsis3 aki_stage aki_assessable ards_oxygenation_global",
    ),
    "clif_patient_assessments": Consequences(
        unknown={
            "study.stays": "gcs gcs_motor delirium delirium_free_days news2",
            "study.hourly": "gcs sofa_cns",
            "clif.first_day_sofa": "cns",
            "clif.delirium_free_days": "delirium_days coma_days free_days_14",
            "clif.news2": "consciousness_score news2",
        },
        zero={"clif.sofa": "cns_measured", "clif.first_day_sofa": "cns_measured"},
        lower="sofa sepsis3",
    ),
    "clif_respiratory_support": Consequences(
        no_rows="clif.ventilation clif.extubation clif.ventilation_mechanics clif.ards",
        unknown={
            "study.stays": "invasive_ventilation ventilation_hours reintubated_48h ards_oxygenation_berlin "
            "ards_oxygenation_global news2",
            "study.hourly": "invasive_ventilation pao2fio2ratio sofa_respiration",
            "clif.sofa": "pao2fio2ratio_novent pao2fio2ratio_vent respiration",
            "clif.news2": "oxygen_score news2",
            "clif.adult_sepsis_event": "ventilation",
        },
        zero={"study.stays": "hospital_charts_ventilation", "clif.sofa": "respiration_measured"},
        lower="sofa sepsis3",
    ),
    "clif_medication_admin_continuous": Consequences(
        no_rows="clif.vasoactive_agent clif.norepinephrine_equivalent_dose",
        unknown={
            "study.stays": "vasopressor vasopressor_hours dose_unknown peak_dose mean_dose septic_shock",
            "study.hourly": "vasopressor norepinephrine_equivalent_dose",
            "clif.sofa": "rate_norepinephrine rate_epinephrine rate_dopamine rate_dobutamine",
            "clif.septic_shock": "septic_shock",
            "clif.adult_sepsis_event": "vasopressor",
        },
        zero={"study.stays": "hospital_charts_infusions"},
        lower="sofa sepsis3",
    ),
    "clif_medication_admin_intermittent": Consequences(
        no_rows="clif.suspicion_of_infection clif.sepsis3 clif.septic_shock",
        unknown={
            "study.stays": "sepsis3 septic_shock adult_sepsis_event",
            "clif.adult_sepsis_event": "presumed_infection ase",
        },
        zero={"study.stays": "hospital_charts_medications hospital_charts_sepsis doses_charted"},
    ),
    "clif_microbiology_culture": Consequences(
        no_rows="clif.suspicion_of_infection clif.sepsis3 clif.septic_shock clif.adult_sepsis_event",
        unknown={"study.stays": "sepsis3 septic_shock adult_sepsis_event"},
        zero={"study.stays": "hospital_reports_cultures hospital_charts_sepsis"},
    ),
    "clif_output": Consequences(
        no_rows="clif.urine_output_rate",
        unknown={
            "study.hourly": "urine urine_total_ml urine_6h_ml urine_24h_ml",
            "clif.sofa": "uo_24hr",
            "clif.kdigo_stages": "aki_stage_uo",
        },
        zero={"study.stays": "hospital_charts_urine", "clif.kdigo_stages": "urine_measured"},
        lower="sofa sepsis3 aki_stage aki_assessable",
    ),
    "clif_input": Consequences(),
    "clif_crrt_therapy": Consequences(lower="aki_stage"),
    "clif_intermittent_dialysis": Consequences(lower="aki_stage"),
    "clif_code_status": Consequences(),
    "clif_hospital_diagnosis": Consequences(
        no_rows="study.diagnoses",
        unknown={
            "study.stays": "charlson chronic_dialysis",
            "clif.charlson": "charlson_comorbidity_index renal_disease congestive_heart_failure",
            "clif.creatinine_baseline": "ckd",
        },
    ),
}


class SiteRebuilder(SourceRebuilder):
    """The made-up site, which has every table. What no absent table changes is made only once."""

    absent = ()

    def __init__(self):
        files = clif_files(PROJECT_ROOT / "sample" / "clif")
        lines = {name: gzip.decompress(path.read_bytes()).decode().splitlines() for name, path in files.items()}
        rows = {name: [{k: v or None for k, v in row.items()} for row in csv.DictReader(lines[name])] for name in lines}
        super().__init__(rows)

    def source(self, schema, table, itemids=""):
        return f"(from source.{table} limit 0)" if table in self.absent else f"source.{table}"

    def without(self, *absent):
        """Every model's table, by its name and by its dbt name."""
        self.absent = absent
        tables = self.under("corrected", without=["mimic-iv", "eicu"])
        for model in site_models():
            tables[model.dbt_name]
        return tables


def site_models():
    return [model for model in written_models() if model.dataset == "clif" or "study" in model.path.parts]


@pytest.fixture(scope="module")
def site():
    rebuilder = SiteRebuilder()
    with closing(rebuilder.connection):
        yield rebuilder


@pytest.fixture(scope="module")
def whole(site):
    return site.without()


def values(tables, name, column):
    return {value for (value,) in tables.query(f"select {column} from {tables[catalogue.find(name).dbt_name]}")}


def each_column(by_table):
    return [(name, column) for name, columns in by_table.items() for column in columns.split()]


@pytest.mark.parametrize("absent", OPTIONAL)
def test_what_rests_on_an_absent_table_is_unknown(site, whole, absent):
    expected, lacking = WITHOUT[absent], site.without(absent)
    wanted = {
        **{(name, 1): set() for name in expected.no_rows.split()},
        **{place: {None} for place in each_column(expected.unknown)},
        **{place: {0} for place in each_column(expected.zero)},
    }

    assert [place for place in wanted if not any(values(whole, *place))] == []
    assert {place: values(lacking, *place) for place in wanted} == wanted


@pytest.mark.parametrize("absent", OPTIONAL)
def test_nothing_else_of_a_stay_turns_negative(site, whole, absent):
    expected, lacking = WITHOUT[absent], site.without(absent)
    columns = whole.columns("study_stays")
    stays = [tables.query("select * from {{ ref('study_stays') }} order by stay_id") for tables in (whole, lacking)]

    turned = {
        column
        for with_table, without_it in zip(*stays, strict=True)
        for column, before, after in zip(columns, with_table, without_it, strict=True)
        if after == 0 and before != 0
    }
    assert turned - {*expected.lower.split(), *expected.zero.get("study.stays", "").split()} == set()


@pytest.mark.parametrize("absent", OPTIONAL)
def test_every_model_keeps_its_guarantees(site, absent):
    lacking = site.without(absent)

    broken = {model.dbt_name: broken_guarantees(lacking, model, "corrected") for model in site_models()}

    assert {name: checks for name, checks in broken.items() if checks} == {}


def test_without_infusions_circulation_rests_on_pressure(site):
    assert values(site.without("clif_medication_admin_continuous"), "clif.first_day_sofa", "cardiovascular") == {0, 1}


def test_without_urine_the_kidneys_rest_on_creatinine(site, whole):
    lacking = site.without("clif_output")
    by_creatinine = "select stay_id, charttime, aki_stage_creat from {{ ref('clif_kdigo_stages') }} where creat > 0"

    assert sorted(lacking.query(by_creatinine)) == sorted(whole.query(by_creatinine))
    assert values(lacking, "clif.sofa", "(renal is null, creatinine_max is null)") == {(True, True), (False, False)}


def test_without_input_irrigant_is_not_subtracted(site, whole):
    [(irrigant,)] = site.connection.sql("select sum(input_volume) from source.clif_input").fetchall()
    [net], [gross] = (
        values(tables, "clif.urine_output_rate", "sum(uo)") for tables in (whole, site.without("clif_input"))
    )

    assert gross - net == irrigant > 0


@pytest.mark.parametrize("absent", ["clif_crrt_therapy", "clif_intermittent_dialysis"])
def test_an_absent_form_of_dialysis_gives_no_stage_and_the_other_form_still_does(site, whole, absent):
    dialysed = "select charttime from {{ ref('clif_kdigo_stages') }} where aki_stage_crrt = 3"
    charted = set(site.connection.sql(f"select recorded_dttm from source.{absent}").fetchall())

    assert set(whole.query(dialysed)) & charted
    assert set(site.without(absent).query(dialysed)) == set(whole.query(dialysed)) - charted != set()


def test_the_three_required_tables_build_and_give_only_what_they_hold(test_data, tmp_path):
    folder, database = tmp_path / "site", tmp_path / "icu.duckdb"
    folder.mkdir()
    for name, path in clif_files(test_data / "data" / "clif-demo").items():
        if name not in OPTIONAL:
            shutil.copy(path, folder)

    succeeded(run_command("build", "--clif", folder, "--database", database))

    for expected in WITHOUT.values():
        for name in expected.no_rows.split():
            assert query(database, f"from {catalogue.find(name).relation}") == [], name
        for name, column in each_column(expected.unknown):
            assert query(database, f"select count({column}) from {catalogue.find(name).relation}") == [(0,)], column
    known = "count(*), count(age), count(hospital_mortality), count(sofa), count(aki_stage)"
    assert query(database, f"select {known} from study.stays") == [(140, 140, 140, 0, 0)]
