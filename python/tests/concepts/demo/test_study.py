"""The study tables on the open demos, for stays that show a fault's kind."""

from support.running import query


def test_a_rate_that_was_stored_late_is_still_a_vasopressor(mimic):
    hours = "from study.hourly where stay_id = 34100191 and hour between 15 and 21"

    assert query(mimic, f"select vasopressor, norepinephrine_equivalent_dose > 0 {hours}") == [(1, True)] * 7


def test_the_hours_on_vasopressors_that_the_hourly_table_shows(mimic):
    counts = """
        select
            exists (
                from mimiciv_derived.norepinephrine_equivalent_dose as doses
                where doses.stay_id = stays.stay_id
                    and icu_intime + to_hours(hour) >= starttime and icu_intime + to_hours(hour) < endtime
            ) as ran,
            sum(vasopressor),
            count(*) filter (ran)
        from study.hourly join mimiciv_derived.icustay_detail as stays using (stay_id)
        where source = 'mimic-iv'
        group by ran order by ran
    """

    assert query(mimic, counts) == [(False, 23, 0), (True, 2573, 2708)]


def test_a_patient_on_haemodialysis_is_not_assessable(mimic):
    row = "select chronic_dialysis, aki_assessable, aki_stage from study.stays where stay_id = 32119961"

    assert query(mimic, row) == [(1, 0, None)]


def test_a_patient_without_a_testable_gcs_has_a_motor_score(mimic):
    assert query(mimic, "select gcs, gcs_motor from study.stays where stay_id = 34100191") == [(None, 1)]


def test_a_venous_gas_does_not_score(mimic):
    assert query(mimic, "select max(sofa_respiration) < 4 from study.hourly where stay_id = 38383343") == [(True,)]


def test_a_vasopressor_that_only_the_treatment_list_names(eicu):
    row = "select vasopressor, dose_unknown, vasopressor_hours, peak_dose from study.stays where stay_id = 263279"

    assert query(eicu, row) == [(1, 1, None, None)]


def test_no_stay_denies_what_its_scores_counted(eicu):
    denials = """
        select
            count(*) filter (vasopressor is distinct from 1 and cardiovascular >= 3),
            count(*) filter (invasive_ventilation is distinct from 1 and (respiration >= 3 or mechvent_score > 0)),
            count(*) filter ((gcs is null) <> (cns is null)),
            count(gcs) filter (stay_id = 3033797)
        from study.stays
        join eicu_derived.first_day_sofa on stay_id = patientunitstayid
        join eicu_derived.oasis using (patientunitstayid)
    """

    assert query(eicu, denials) == [(0, 0, 0, 1)]


def test_no_hour_has_no_vasopressor_in_a_hospital_without_infusions(eicu):
    flags = """
        select distinct hourly.vasopressor from study.hourly join study.stays using (source, stay_id)
        where hospital_charts_infusions = 0 order by 1
    """

    assert query(eicu, flags) == [(1,), (None,)]


def test_an_irrigation_is_no_urine(eicu):
    assert query(eicu, "select max(urine_24h_ml) <= 20000 from study.hourly where stay_id = 837984") == [(True,)]
