"""Every explanation must add up to the result that the models built, under any options."""

import operator

import pytest

from icu_concepts.explaining import EXPLAINED
from icu_concepts.explaining.inquiry import Inquiry, Source
from icu_concepts.library import catalogue
from icu_concepts.library.graph import options_behind
from icu_concepts.library.options import definition_sets, options
from icu_concepts.library.rebuilding import Rebuilder

PREFIXES = ("", "eicu.", "clif.")
COMPARISONS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge, "=": operator.eq}


def options_of(prefix, concept):
    return options_behind(prefix.replace(".", "_") + concept)


EXPLAINED_OPTIONS = {option for name in EXPLAINED for prefix in PREFIXES for option in options_of(prefix, name)}


def changed_by(definitions, prefix):
    """The concepts that no earlier set builds with the same options."""
    sets = list(definition_sets())

    def differs(concept, other):
        return any(
            options()[name].sets[other] != options()[name].sets[definitions] for name in options_of(prefix, concept)
        )

    return [
        concept for concept in EXPLAINED if all(differs(concept, other) for other in sets[: sets.index(definitions)])
    ]


def lies_in(value, band):
    comparison, *limits = band.split()
    if comparison == "between":
        return float(limits[0]) <= value <= float(limits[2])
    return COMPARISONS[comparison](value, float(limits[0]))


def check_organs(told, suffix=""):
    organs = told.rows("organs")
    assert len(organs) == 6
    for row in organs:
        assert (row["points"] or 0) == (told.result[row["organ"] + suffix] or 0), row
        if row["points"]:
            assert row["band"] != "no band met", row
            # A measurement that ends in "above" shows a lower limit, which the true value exceeds.
            assert lies_in(row["value"] + 1e-6 * row["measurement"].endswith("above"), row["band"]), row
            assert row["time"] or (row["measurement"].startswith("urine") and "first_day" in told.concept), row


def check_sofa(told):
    check_organs(told, "_24hours")


def check_sepsis3(told):
    check_organs(told)
    assert all(row["met"] for row in told.rows("conditions"))
    [deciding] = [row for row in told.rows("orders") if row["outcome"] == "decides"]
    assert deciding["onset"] == told.result["suspected_infection_time"]
    chosen = [row["time"] for row in told.rows("cultures") if row["outcome"].startswith("chosen")]
    assert chosen == ([told.result["culture_time"]] if told.result["culture_time"] else [])


def check_kdigo_stages(told):
    criteria = told.rows("criteria")
    assert max(row["stage"] or 0 for row in criteria) == told.result["aki_stage"]
    assert not [row for row in criteria if row["stage"] and row["band"].startswith("no")]
    assert all(row["time"] for row in told.rows("baselines"))


def check_norepinephrine_equivalent_dose(told):
    parts = [row["contribution"] for row in told.rows("drugs")]
    dose = told.result["norepinephrine_equivalent_dose"]
    assert None in parts if dose is None else sum(parts) == pytest.approx(dose, abs=1e-4)


def check_urine_output_rate(told):
    for window in told.rows("windows"):
        shares = [row[f"ml_in_{window['hours']}_hours"] or 0 for row in told.rows("volumes")]
        assert sum(shares) == pytest.approx(window["volume_ml"] or 0, abs=1e-3)
        assert window["rate"] == told.result[f"uo_mlkghr_{window['hours']}hr"]
        if window["rate"] is not None:
            rate = window["volume_ml"] / window["weight_kg"] / window["hours_covered"]
            assert window["rate"] == pytest.approx(rate, rel=2e-3, abs=1e-4)


def check_creatinine_baseline(told):
    assert min((row["value"] for row in told.rows("creatinines")), default=None) == told.result["scr_min"]
    assert told.result["scr_baseline"] == told.result["mdrd_est" if "MDRD" in told.summary else "scr_min"]


def check_infection(told):
    order = "dose" if told.concept.startswith("clif.") else "order"
    chosen = {row[order]: row for row in told.rows("cultures") if row["outcome"].startswith("chosen")}
    paired = {row[order]: row for row in told.rows("orders") if row["culture_time"]}
    assert {number: (row["time"], row["specimen"]) for number, row in chosen.items()} == {
        number: (row["culture_time"], row["specimen"]) for number, row in paired.items()
    }


CHECKS = {
    "sofa": check_sofa,
    "first_day_sofa": check_organs,
    "sepsis3": check_sepsis3,
    "kdigo_stages": check_kdigo_stages,
    "norepinephrine_equivalent_dose": check_norepinephrine_equivalent_dose,
    "urine_output_rate": check_urine_output_rate,
    "creatinine_baseline": check_creatinine_baseline,
}


def check_stays(rebuilder, prefix, definitions, changed=None, share=slice(None), concepts=EXPLAINED):
    tables = rebuilder.under(definitions, changed)
    source = Source(rebuilder.connection, definitions, changed or {}, tables.__getitem__)
    stays = tables.query(f"select stay_id from {tables[prefix.replace('.', '_') + 'stays']} order by 1")[share]
    assert stays
    for concept in concepts:
        model = catalogue.find(prefix + concept)
        for (stay,) in stays:
            told = Inquiry(source, model, stay).explanation()
            try:
                if concept == "suspicion_of_infection":
                    check_infection(told)
                elif told.result:
                    CHECKS[concept](told)
                elif concept == "sepsis3":
                    failed = [row["met"] for row in told.rows("conditions")].count(False)
                    assert failed == (0 if "is unknown" in told.summary else 1)
            except AssertionError as error:
                error.add_note(f"{told.title}, {told.built_with}")
                raise


@pytest.fixture(scope="module")
def sample(sample_database):
    return Rebuilder(sample_database)


@pytest.mark.parametrize(
    ("prefix", "definitions"), [("", "corrected"), ("eicu.", "corrected"), ("clif.", "corrected"), ("", "m4bench")]
)
def test_some_stays_of_the_sample(sample, prefix, definitions):
    check_stays(sample, prefix, definitions, share=slice(list(definition_sets()).index(definitions), None, 17))


def test_a_measured_ratio_is_not_called_estimated(sample):
    changed = {"respiration_without_gas": "spo2_ratio"}
    tables = sample.under("corrected", changed)
    source = Source(sample.connection, "corrected", changed, tables.__getitem__)
    gases = set(tables.query(f"select stay_id, pao2fio2ratio from {tables['eicu_arterial_pf_ratios']}"))
    measured = []
    for stay in sorted({stay for stay, _ in gases})[:4]:
        organs = Inquiry(source, catalogue.find("eicu.first_day_sofa"), stay).explanation().rows("organs")
        measured += [row for row in organs if row["organ"] == "respiration" and (stay, row["value"]) in gases]
    assert measured
    assert not [row for row in measured if "estimated" in row["measurement"]]


@pytest.mark.slow
@pytest.mark.parametrize("prefix", PREFIXES)
@pytest.mark.parametrize("definitions", definition_sets())
def test_every_stay_of_the_sample(sample, prefix, definitions):
    check_stays(sample, prefix, definitions, concepts=changed_by(definitions, prefix))


@pytest.mark.slow
@pytest.mark.parametrize("name", [name for name in sorted(EXPLAINED_OPTIONS) if options()[name].values])
def test_values_that_no_set_has(sample, name):
    option = options()[name]
    for value in sorted(set(option.values) - set(option.sets.values())):
        for prefix in PREFIXES:
            changed = [concept for concept in EXPLAINED if name in options_of(prefix, concept)]
            check_stays(sample, prefix, list(definition_sets())[-1], {name: value}, slice(None, None, 3), changed)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("dataset", "prefix", "every"), [("mimic-iv-demo", "", 1), ("eicu-demo", "eicu.", 40), ("clif-demo", "clif.", 4)]
)
@pytest.mark.parametrize("definitions", definition_sets())
def test_stays_of_the_demos(dataset_build, dataset, prefix, every, definitions):
    rebuilder = Rebuilder(dataset_build(dataset).database)
    check_stays(
        rebuilder, prefix, definitions, share=slice(None, None, every), concepts=changed_by(definitions, prefix)
    )
