{# The choices in the concepts that mimic-code lacks. They are the same in every set. #}
{% macro extension_options() %}
    {{ return({
        'infusion_gap_minutes': {
            'meaning': 'The longest pause that does not end a run of infusions, in septic shock and SOFA-2',
            'whole_number': [0, 1440], 'default': 15,
        },
        'infusion_min_minutes': {
            'meaning': 'How long a run of infusions must last to count in septic shock and SOFA-2, and a dose to be the peak of a stay',
            'whole_number': [0, 1440], 'default': 60,
        },
        'emergency_hours': {
            'meaning': "How long before hospital admission a stay's laboratory results and drugs begin, in the study tables",
            'whole_number': [0, 8760], 'default': 24,
        },
        'gcs_untestable': {
            'meaning': 'What the GCS of an intubated patient is worth in qSOFA and APACHE II: nothing, eyes and motor with a verbal score of 1, or 15',
            'values': ['skip', 'verbal_1', 'normal'],
        },
        'fluid_include_non_icu': {
            'meaning': 'Whether totals entered from theatre and elsewhere count in the fluid balance',
            'values': ['false', 'true'],
        },
        'fluid_include_dialysis': {
            'meaning': 'Whether fluid removed by dialysis counts as output',
            'values': ['true', 'false'],
        },
        'fluid_max_row_ml': {
            'meaning': 'The largest volume, in mL, that is believed of one entry',
            'whole_number': [1, 1000000], 'default': 20000,
        },
        'shock_lactate_threshold': {
            'meaning': 'The lactate, in mmol/L, that must be exceeded in septic shock',
            'number': [0, 50], 'default': 2.0,
        },
        'shock_lactate_lookback_hours': {
            'meaning': 'How long before vasopressors start a lactate may have been drawn, in septic shock',
            'whole_number': [0, 720], 'default': 6,
        },
        'shock_hours_before': {
            'meaning': 'How long before the suspicion of infection septic shock may be met',
            'whole_number': [0, 720], 'default': 24,
        },
        'shock_hours_after': {
            'meaning': 'How long after the suspicion of infection septic shock may be met',
            'whole_number': [0, 1000000], 'values': ['unlimited'], 'default': 48,
        },
        'elixhauser_hierarchy': {
            'meaning': "Whether Elixhauser's count and score leave out the milder of two related conditions",
            'values': ['true', 'false'],
        },
        'elixhauser_exclude_primary': {
            'meaning': "Whether Elixhauser's conditions ignore the admission's first diagnosis",
            'values': ['false', 'true'],
        },
        'qsofa_gcs_max': {
            'meaning': 'The highest GCS that is altered mentation in qSOFA',
            'whole_number': [3, 15], 'default': 14,
        },
        'qsofa_vital_carry_hours': {
            'meaning': 'How long a respiratory rate or pressure is carried forward in qSOFA',
            'whole_number': [0, 168], 'default': 4,
        },
        'qsofa_gcs_carry_hours': {
            'meaning': 'How long a GCS is carried forward in qSOFA',
            'whole_number': [0, 168], 'default': 12,
        },
        'apache_lookback_hours': {
            'meaning': "How long before ICU entry APACHE II's day begins",
            'whole_number': [0, 168], 'default': 6,
        },
        'apache_renal_failure': {
            'meaning': 'What shows acute renal failure in APACHE II, beside a high creatinine: little urine, a KDIGO stage, or nothing',
            'values': ['oliguria', 'kdigo', 'never'],
        },
        'sofa2_missing': {
            'meaning': "Whether an organ without data keeps the previous day's SOFA-2 score, or scores 0",
            'values': ['carry', 'zero'],
        },
        'sofa2_lookback_hours': {
            'meaning': 'How long before ICU entry laboratory results count for the first day of SOFA-2',
            'whole_number': [0, 168], 'default': 6,
        },
        'sofa2_sedation_washout_hours': {
            'meaning': 'How long after a sedative infusion the GCS is still taken as sedated in SOFA-2',
            'whole_number': [0, 168], 'default': 2,
        },
        'sofa2_delirium_needs_screen': {
            'meaning': 'Whether a delirium drug scores in SOFA-2 only after a positive delirium assessment',
            'values': ['true', 'false'],
        },
        'sofa2_spo2_fallback': {
            'meaning': 'Whether SOFA-2 scores SpO2/FiO2 on a day without an arterial ratio',
            'values': ['true', 'false'],
        },
        'sofa2_dialysis_hold_hours': {
            'meaning': 'How long intermittent dialysis counts in SOFA-2',
            'whole_number': [0, 720], 'default': 72,
        },
        'sofa2_dialysis_criteria': {
            'meaning': "Whether SOFA-2's criteria for dialysis need a high creatinine or little urine, need both, or are not used",
            'values': ['or', 'and', 'off'],
        },
        'vfd_source': {
            'meaning': 'What shows invasive ventilation for ventilator-free days: procedures, charted episodes, or both',
            'values': ['both', 'procedure', 'charted'],
        },
        'vfd_gap_hours': {
            'meaning': 'How long a patient must be off the ventilator to be free of it',
            'whole_number': [0, 672], 'default': 48,
        },
        'vfd_counting': {
            'meaning': 'Whether ventilator-free days run from the last liberation, or add the free days between periods too',
            'values': ['last', 'sum'],
        },
        'vfd_discharged_ventilated': {
            'meaning': 'Whether a patient who leaves hospital still ventilated has no ventilator-free days, or counts as liberated',
            'values': ['zero', 'liberated'],
        },
        'coma_day': {
            'meaning': 'Whether a day of coma needs any RASS of -4 or -5, or all of them',
            'values': ['any', 'all'],
        },
        'free_days_death': {
            'meaning': 'Whether a patient who dies keeps the earlier days free of delirium and coma, or has none',
            'values': ['days_alive', 'zero'],
        },
        'extubation_gap_hours': {
            'meaning': 'The shortest pause that ends a period of ventilation when no removal of the tube is recorded',
            'whole_number': [0, 720], 'default': 6,
        },
        'extubation_death_hours': {
            'meaning': 'How long after the last ventilation a death shows that it ended in death or comfort care',
            'whole_number': [0, 720], 'default': 24,
        },
        'ards_confirm_hours': {
            'meaning': 'How long after a low oxygenation, at the least, another must confirm it in the criteria of ARDS',
            'whole_number': [0, 24], 'default': 6,
        },
        'ase_lactate': {
            'meaning': 'Whether a high lactate is an organ dysfunction in the Adult Sepsis Event',
            'values': ['true', 'false'],
        },
        'news2_vital_carry_hours': {
            'meaning': 'How long a respiratory rate, saturation, pressure or pulse is carried forward in NEWS2',
            'whole_number': [0, 168], 'default': 4,
        },
        'news2_spo2_scale': {
            'meaning': "NEWS2's scale for the saturation: the usual one, or that for hypercapnic respiratory failure",
            'values': ['1', '2'],
        },
        'apache_version': {
            'meaning': "The version of eICU's recorded APACHE predictions",
            'values': ['IVa', 'IV'],
        },
        'as_needed_orders': {
            'meaning': 'Whether orders to be given as needed, which may never have been, are in the study table of drugs',
            'values': ['left_out', 'kept'],
        },
        'outcome_index': {
            'meaning': 'Whether days to death count from ICU entry or from hospital admission',
            'values': ['icu', 'hospital'],
        },
        'icu_death_grace_hours': {
            'meaning': 'How long after leaving the ICU a death still counts as in the ICU',
            'whole_number': [0, 720], 'default': 0,
        },
        'readmission_unplanned_only': {
            'meaning': 'Whether hospital readmission ignores elective and same-day surgical admissions',
            'values': ['false', 'true'],
        },
    }) }}
{% endmacro %}
