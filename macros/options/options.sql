{% macro definition_sets() %}
    {{ return({
        'm4bench': 'The tables under the references of the M4Bench paper',
        'mimic-code': "The community's current tables, row for row",
    }) }}
{% endmacro %}

{# Every option: its meaning, what it may be (`values`, or a `whole_number` range) and its value in each set. #}
{% macro options() %}
    {{ return({
        'culture_before_hours': {
            'meaning': 'How long before an antibiotic a culture may have been taken, to suggest infection',
            'whole_number': [0, 720],
            'sets': {'m4bench': 72, 'mimic-code': 72},
        },
        'culture_after_hours': {
            'meaning': 'How long after an antibiotic a culture may be taken, to suggest infection',
            'whole_number': [0, 720],
            'sets': {'m4bench': 24, 'mimic-code': 24},
        },
        'infection_evidence_needed': {
            'meaning': 'What must go with an antibiotic to suggest infection on eICU, where few hospitals report cultures',
            'values': ['culture', 'culture_or_diagnosis', 'nothing'],
            'sets': {'m4bench': 'culture_or_diagnosis', 'mimic-code': 'culture_or_diagnosis'},
        },
        'age_precision': {
            'meaning': 'Whether age at admission keeps its fraction of a year or counts calendar years',
            'values': ['fractional', 'calendar_years'],
            'sets': {'m4bench': 'fractional', 'mimic-code': 'calendar_years'},
        },
        'weight_range': {
            'meaning': 'Which charted body weights are believed',
            'values': ['any_positive', 'below_1500_kg'],
            'sets': {'m4bench': 'any_positive', 'mimic-code': 'below_1500_kg'},
        },
        'weight_precision': {
            'meaning': 'Whether body weight stays as charted or is rounded to the gram',
            'values': ['as_charted', 'grams'],
            'sets': {'m4bench': 'as_charted', 'mimic-code': 'grams'},
        },
        'temperature_rounding': {
            'meaning': 'Whether temperature is rounded to 2 decimals directly, or to 3 decimals first',
            'values': ['direct', 'via_3_decimals'],
            'sets': {'m4bench': 'via_3_decimals', 'mimic-code': 'direct'},
        },
        'stay_hour_count': {
            'meaning': "How a stay's hours are counted, first heart rate to last: elapsed and rounded up, or clock hours passed",
            'values': ['elapsed', 'clock'],
            'sets': {'m4bench': 'elapsed', 'mimic-code': 'clock'},
        },
        'oxygen_device_order': {
            'meaning': 'Which of several oxygen devices charted at one time counts as the first',
            'values': ['alphabetical', 'last_recorded'],
            'sets': {'m4bench': 'alphabetical', 'mimic-code': 'last_recorded'},
        },
        'noninvasive_mask_position': {
            'meaning': 'Whether a BiPAP or CPAP mask shows non-invasive ventilation only as the first device, or as any',
            'values': ['first_device', 'any_device'],
            'sets': {'m4bench': 'first_device', 'mimic-code': 'any_device'},
        },
        'ventilation_gap_count': {
            'meaning': 'How the silence that ends a ventilation episode is measured: elapsed time, or clock hours passed',
            'values': ['elapsed', 'clock'],
            'sets': {'m4bench': 'elapsed', 'mimic-code': 'clock'},
        },
        'aki_high_creatinine_needs': {
            'meaning': 'What makes a creatinine of 4 or more stage 3, short of 1.5 times baseline: a 48-hour low of at most 3.7, or a rise of 0.3',
            'values': ['low_baseline', 'acute_rise'],
            'sets': {'m4bench': 'low_baseline', 'mimic-code': 'acute_rise'},
        },
        'aki_urine_rate_precision': {
            'meaning': 'The decimals that the urine rates have when they are staged for kidney injury',
            'values': ['3_decimals', '4_decimals'],
            'sets': {'m4bench': '3_decimals', 'mimic-code': '4_decimals'},
        },
    }) }}
{% endmacro %}
