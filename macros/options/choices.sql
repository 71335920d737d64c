{# Where careful researchers disagree. #}
{% macro choice_options() %}
    {{ return({
        'culture_before_hours': {
            'meaning': 'How long before an antibiotic a culture may have been taken, to suggest infection',
            'whole_number': [0, 720], 'default': 72,
        },
        'culture_after_hours': {
            'meaning': 'How long after an antibiotic a culture may be taken, to suggest infection',
            'whole_number': [0, 720], 'default': 24,
        },
        'infection_evidence_needed': {
            'meaning': 'What must go with an antibiotic to suggest infection on eICU, where few hospitals report cultures',
            'values': ['culture', 'culture_or_diagnosis', 'nothing'], 'default': 'culture_or_diagnosis',
        },
        'culture_pairing': {
            'meaning': 'Which culture an antibiotic is paired with: the earliest before it or else the earliest after it, or the nearest',
            'values': ['culture_first', 'nearest'],
        },
        'antibiotic_antifungals': {
            'meaning': 'Whether the antifungals on the drug list count as antibiotics',
            'values': ['true', 'false'],
        },
        'sepsis_organ_dysfunction': {
            'meaning': 'What counts as organ dysfunction in Sepsis-3: a SOFA of 2 or more, or a rise of 2 from the lowest so far in the window',
            'values': ['sofa_of_2', 'rise_of_2'],
        },
        'sepsis_hours_before': {
            'meaning': 'How long before the suspicion of infection organ dysfunction counts for Sepsis-3',
            'whole_number': [0, 720], 'default': 48,
        },
        'sepsis_hours_after': {
            'meaning': 'How long after the suspicion of infection organ dysfunction counts for Sepsis-3',
            'whole_number': [0, 720], 'default': 24,
        },
        'gcs_intubated': {
            'meaning': 'The GCS total of an intubated patient: 15, the last one that could be tested, eyes and motor with a verbal score of 1, or none',
            'values': ['normal', 'last_testable', 'verbal_1', 'missing'], 'corrected': 'last_testable',
        },
        'respiration_without_gas': {
            'meaning': "Whether SOFA's respiration goes unscored after a day without an arterial gas, or is estimated from SpO2/FiO2",
            'values': ['no_score', 'spo2_ratio'],
        },
        'baseline_creatinine_from': {
            'meaning': 'Which results the baseline creatinine is drawn from: those of the whole admission, or only those before ICU entry',
            'values': ['whole_admission', 'before_icu'],
        },
        'oliguria': {
            'meaning': "What must lie below KDIGO's urine limit: the mean over the window, or every collection in it",
            'values': ['window_mean', 'every_hour'],
        },
        'nee_formula': {
            'meaning': 'Whose factors turn vasopressors into norepinephrine equivalents: Goradia 2021, or Kotani 2023',
            'values': ['goradia', 'kotani'],
        },
    }) }}
{% endmacro %}
