{# Written by `make generate` from the YAML of MIMIC-IV's inputs. Edit that, not this. #}
{% macro input_contracts() %}
    {{ return({
        "eicu_acute_dialysis": {"key": ["stay_id", "charttime"], "nullable_key": ["charttime"]},
        "eicu_antibiotic_orders": {"key": ["subject_id", "ab_id"], "sequence": {"column": "ab_id", "within": ["subject_id"], "from": 1}},
        "eicu_arterial_pf_ratios": {"key": ["stay_id", "charttime", "pao2fio2ratio"], "nullable_key": ["charttime"]},
        "eicu_baseline_creatinines": {"key": [], "must": {"a row has an admission and a result": "hadm_id is not null and creatinine is not null"}},
        "eicu_baseline_patients": {"key": ["hadm_id"], "must": {"ckd is 0 or 1": "ckd is not null and ckd in (0, 1)"}},
        "eicu_charlson_evidence": {"key": ["hadm_id", "condition"], "nullable_key": ["condition"], "must": {"a patient with an age is known": "is_known_patient or age is null"}},
        "eicu_creatinine_results": {"key": [], "must": {"there is a result": "creatinine is not null"}},
        "eicu_cultures": {"key": ["subject_id", "micro_specimen_id"]},
        "eicu_first_day_sofa_measurements": {"key": ["stay_id"]},
        "eicu_icustay_hourly": {"key": ["stay_id", "hr"], "must": {"hours end on the hour": "endtime = date_trunc('hour', endtime)"}, "sequence": {"column": "hr", "within": ["stay_id"], "from": -24}},
        "eicu_invasive_ventilation": {"key": ["stay_id", "starttime"], "must": {"the episode has an end": "endtime is not null"}, "intervals": {"within": ["stay_id"]}},
        "eicu_kdigo_dialysis": {"key": ["stay_id", "charttime"], "nullable_key": ["charttime"]},
        "eicu_oximetry": {"key": [], "must": {"the row is an SpO2 or an FiO2": "measure in ('spo2', 'fio2') and reading is not null"}},
        "eicu_sofa_infusions": {"key": [], "must": {"there is a rate, or else a lower limit": "(vaso_rate is null) = (dose_above is not null)"}},
        "eicu_sofa_measurements": {"key": [], "must": {"every row has a value": "reading is not null", "the measure is one of five": "measure is not null and measure in ('platelets', 'bilirubin', 'creatinine', 'mean_pressure', 'gcs')"}},
        "eicu_stays": {"key": ["stay_id"]},
        "eicu_study_facts": {"key": ["stay_id"]},
        "eicu_study_infusions": {"key": []},
        "eicu_study_kidney_signs": {"key": []},
        "eicu_study_readings": {"key": ["stay_id", "measure", "charted", "recorded"]},
        "eicu_study_times": {"key": ["stay_id"]},
        "eicu_urine_output": {"key": ["stay_id", "charttime"]},
        "eicu_urine_starts": {"key": ["stay_id"], "must": {"the collection has a start": "starttime is not null"}},
        "eicu_weight_readings": {"key": [], "must": {"the weight is present and not negative": "weight is not null and weight >= 0", "the weight is an admission or a daily one": "weight_type in ('admit', 'daily')"}},
    }) }}
{% endmacro %}
