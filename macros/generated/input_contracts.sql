{# Written by `make generate` from the YAML of MIMIC-IV's inputs. Edit that, not this. #}
{% macro input_contracts() %}
    {{ return({
        "eicu_acute_dialysis": {"key": ["stay_id", "charttime"], "nullable_key": ["charttime"]},
        "eicu_antibiotic_orders": {"key": ["subject_id", "ab_id"], "sequence": {"column": "ab_id", "within": ["subject_id"], "from": 1}},
        "eicu_charlson_evidence": {"key": ["hadm_id", "condition"], "nullable_key": ["condition"], "must": {"a patient with an age is known": "is_known_patient or age is null"}},
        "eicu_creatinine_results": {"key": [], "must": {"there is a result": "creatinine is not null"}},
        "eicu_cultures": {"key": ["subject_id", "micro_specimen_id"]},
        "eicu_kdigo_dialysis": {"key": ["stay_id", "charttime"], "nullable_key": ["charttime"]},
        "eicu_sofa_evidence": {"key": [], "must": {"every row has a value": "reading is not null"}},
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
