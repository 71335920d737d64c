{# Where the older mimic-code under M4Bench differs from today's. #}
{% macro m4bench_options() %}
    {{ return({
        'age_precision': {
            'meaning': 'Whether age at admission keeps its fraction of a year or counts calendar years',
            'values': ['calendar_years', 'fractional'], 'm4bench': 'fractional',
        },
        'weight_range': {
            'meaning': 'Which charted body weights are believed',
            'values': ['below_1500_kg', 'any_positive'], 'm4bench': 'any_positive',
        },
        'weight_precision': {
            'meaning': 'Whether body weight stays as charted or is rounded to the gram',
            'values': ['grams', 'as_charted'], 'm4bench': 'as_charted',
        },
        'temperature_rounding': {
            'meaning': 'Whether temperature is rounded to 2 decimals directly, or to 3 decimals first',
            'values': ['direct', 'via_3_decimals'], 'm4bench': 'via_3_decimals',
        },
        'stay_hour_count': {
            'meaning': "How a stay's hours are counted, first heart rate to last: clock hours passed, elapsed and rounded up, or up to the hour that holds the last, with its length as elapsed time",
            'values': ['clock', 'elapsed', 'to_last_hour'], 'm4bench': 'elapsed', 'corrected': 'to_last_hour',
        },
        'oxygen_device_order': {
            'meaning': 'Which of several oxygen devices charted at one time counts as the first',
            'values': ['last_recorded', 'alphabetical'], 'm4bench': 'alphabetical',
        },
        'noninvasive_mask_position': {
            'meaning': 'Whether a BiPAP or CPAP mask shows non-invasive ventilation only as the first device, or as any',
            'values': ['any_device', 'first_device'], 'm4bench': 'first_device',
        },
        'ventilation_gap_count': {
            'meaning': 'How the silence that ends a ventilation episode is measured: elapsed time, or clock hours passed',
            'values': ['clock', 'elapsed'], 'm4bench': 'elapsed', 'corrected': 'elapsed',
        },
        'aki_high_creatinine_needs': {
            'meaning': 'What makes a creatinine of 4 or more stage 3, short of 1.5 times baseline: a 48-hour low of at most 3.7, or a rise of 0.3',
            'values': ['acute_rise', 'low_baseline'], 'm4bench': 'low_baseline',
        },
        'aki_urine_rate_precision': {
            'meaning': 'The decimals that the urine rates have when they are staged for kidney injury',
            'values': ['4_decimals', '3_decimals'], 'm4bench': '3_decimals',
        },
    }) }}
{% endmacro %}
