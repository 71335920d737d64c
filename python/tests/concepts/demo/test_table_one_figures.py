"""Diagnoses and the columns of a Table 1 on the open demos, against counts from their raw files."""

from support.running import query


def test_stays_with_atrial_fibrillation(mimic, eicu):
    stays = """
        select count(distinct stay_id) from study.diagnoses
        where (icd_version = 9 and icd_code = '42731') or (icd_version = 10 and icd_code like 'I48%')
    """

    assert query(mimic, stays) + query(eicu, stays) == [(37,), (227,)]


def test_every_billing_code_has_its_title(mimic):
    assert query(mimic, "select count(*), count(description), count(hour) from study.diagnoses") == [(2647, 2647, 0)]


def test_every_problem_without_a_code_keeps_its_text(eicu):
    entries = """
        select count(*), count(diagnoses.stay_id)
        from staging.stg_eicu_diagnosis left join study.diagnoses
            on patientunitstayid = stay_id and diagnosisstring = description and icd_code is null
        where coalesce(icd9code, '') = ''
    """

    assert query(eicu, entries) == [(3772, 3772)]


def test_a_tracheostomy_is_no_depression(eicu):
    assert query(eicu, "select distinct icd_code from study.diagnoses where description like '%Tracheostomy p%'") == [
        (None,)
    ]
    assert query(eicu, "select rejected_rows from helper.rejected_diagnoses where reason like '%procedure'") == [(34,)]


def test_eicu_s_body_mass_index(eicu):
    assert query(eicu, "select count(bmi), round(median(bmi), 2) from study.stays") == [(2286, 27.25)]


def test_mimic_iv_s_heights(mimic):
    """117 stays have some height, but two of them only one of 61 or 70 cm."""
    assert query(mimic, "select count(height), min(height) >= 120 from study.stays") == [(115, True)]


def test_eicu_s_stay_types(eicu):
    types = dict(query(eicu, "select stay_type, count(*) from study.stays group by stay_type"))

    assert types == {"admit": 2064, "stepdown/other": 279, "readmit": 97, "transfer": 80}


def test_survival_is_unknown_only_without_a_status(eicu):
    assert query(eicu, "select count(*) - count(survival_days), sum(survival_event) from study.stays") == [(28, 217)]


def test_survival_agrees_with_the_outcomes(mimic):
    agreeing = """
        select count(*) from study.stays join mimiciv_derived.outcomes using (stay_id, survival_days)
        where survival_event = mortality_365d
    """

    assert query(mimic, agreeing) == [(140,)]
