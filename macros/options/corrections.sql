{# The known faults of mimic-code and eicu-code, and their mends. docs/differences.md says how much each changes. #}
{% macro correction_options() %}
    {{ return({
        'alternate_items': {
            'meaning': 'Whether drugs, results, temperature, weight, urine, ventilation and haemodynamics are also read under their other items and labels, such as theatre urine or an extubation',
            'values': ['left_out', 'read'], 'corrected': 'read',
        },
        'angiotensin_ii': {
            'meaning': 'Whether angiotensin II is among the vasopressors',
            'values': ['left_out', 'counted'], 'corrected': 'counted',
        },
        'overlapping_infusions': {
            'meaning': 'Whether overlapping orders of one drug stay apart, repeating a key, or add up to one rate',
            'values': ['separate', 'summed'], 'corrected': 'summed',
        },
        'implausible_values': {
            'meaning': 'Whether impossible doses and measurements, rates in an unknown unit, venous gases labelled arterial and results that were revised are believed or rejected',
            'values': ['believed', 'rejected'], 'corrected': 'rejected',
        },
        'zero_rate': {
            'meaning': 'Whether an infusion charted at a rate of 0 counts as running',
            'values': ['running', 'stopped'], 'corrected': 'stopped',
        },
        'sofa_infusions': {
            'meaning': 'Whether SOFA sees an infusion only on the hour (on the first day, only at its start), or whenever it runs',
            'values': ['sampled', 'whenever_running'], 'corrected': 'whenever_running',
        },
        'threshold_arithmetic': {
            'meaning': 'Whether values meet thresholds as binary fractions, or as the decimals that were measured or, within 1%, set on the pump',
            'values': ['binary', 'decimal'], 'corrected': 'decimal',
        },
        'band_gaps': {
            'meaning': 'Whether values between the bands of first-day SOFA and OASIS, such as a ventilated PaO2/FiO2 of 250, score nothing or are scored',
            'values': ['open', 'closed'], 'corrected': 'closed',
        },
        'lods_urea_threshold': {
            'meaning': 'From what urea nitrogen, in mg/dL, LODS gives a renal point',
            'values': ['from_7.5', 'from_17'], 'corrected': 'from_17',
        },
        'lods_renal_inputs': {
            'meaning': 'Whether the renal score of LODS needs urea nitrogen, creatinine and urine, or any of them',
            'values': ['all', 'any'], 'corrected': 'any',
        },
        'score_gas_window': {
            'meaning': 'Whether APS III and LODS score the blood gases of the whole stay, or of the first day',
            'values': ['whole_stay', 'first_day'], 'corrected': 'first_day',
        },
        'apsiii_oxygenation': {
            'meaning': 'Whether APS III scores the best PaO2 among some arterial gases, or the worst of them all',
            'values': ['best_of_some', 'worst_of_all'], 'corrected': 'worst_of_all',
        },
        'apsiii_ventilation_waiver': {
            'meaning': 'The respiratory rates that earn no APS III points under ventilation',
            'values': ['below_14', 'from_6_to_12'], 'corrected': 'from_6_to_12',
        },
        'apsiii_uncoded_admission': {
            'meaning': 'Whether an admission without any diagnosis code can have acute renal failure in APS III',
            'values': ['ruled_out', 'possible'], 'corrected': 'possible',
        },
        'ventilation_ranking': {
            'meaning': 'Whether the first device outranks the rest, a tracheostomy a ventilator mode and a mode a mask, or every device counts and the order is reversed',
            'values': ['airway_first', 'support_first'], 'corrected': 'support_first',
        },
        'lone_items': {
            'meaning': 'Whether a device without a flow, a gas without a pO2, a lone sign of ventilation, a result without a time of revision and a stay without a heart rate are dropped or kept',
            'values': ['dropped', 'kept'], 'corrected': 'kept',
        },
        'labs_without_admission': {
            'meaning': 'Whether laboratory results without an admission id, as from the emergency department, are dropped or matched by patient and time',
            'values': ['dropped', 'matched'], 'corrected': 'matched',
        },
        'urine_windows': {
            'meaning': 'Whether urine windows follow the clock and may outlast their names, or hold exactly the last 6, 12 and 24 hours',
            'values': ['loose', 'exact'], 'corrected': 'exact',
        },
        'sparse_urine': {
            'meaning': 'Whether urine charted after a long gap goes unscored in KDIGO and SOFA, or is scored over the time that it covers',
            'values': ['unscored', 'scored'], 'corrected': 'scored',
        },
        'negative_urine': {
            'meaning': 'Whether bladder irrigant is subtracted when it goes in, or from what comes back, so that no volume is negative',
            'values': ['kept', 'netted'], 'corrected': 'netted',
        },
        'aki_dialysis': {
            'meaning': 'What dialysis is stage 3 kidney injury: only continuous therapy, or any in a patient not on chronic dialysis',
            'values': ['continuous', 'any_acute'], 'corrected': 'any_acute',
        },
        'other_stays': {
            'meaning': "Whether a patient's other ICU stays reach the smoothed kidney stage and the vital signs of SAPS II",
            'values': ['included', 'excluded'], 'corrected': 'excluded',
        },
        'simultaneous_culture': {
            'meaning': 'Whether a culture at the very time of an antibiotic is paired with it',
            'values': ['unpaired', 'paired'], 'corrected': 'paired',
        },
        'unnamed_culture': {
            'meaning': 'Whether a culture without a specimen name suggests infection',
            'values': ['ignored', 'counted'], 'corrected': 'counted',
        },
        'screening_cultures': {
            'meaning': 'Whether screening swabs, serology and other specimens that are not diagnostic cultures suggest infection',
            'values': ['counted', 'excluded'], 'corrected': 'excluded',
        },
        'drug_lists': {
            'meaning': "Whether drugs follow the community's lists, or add missing drugs, brands and charted antibiotic doses, and keep only systemic antibiotics",
            'values': ['original', 'updated'], 'corrected': 'updated',
        },
        'antibiotics_before_icu': {
            'meaning': 'Whether an antibiotic begun in the same admission before ICU entry can make a stay septic',
            'values': ['ignored', 'counted'], 'corrected': 'counted',
        },
        'planned_surgery': {
            'meaning': 'Whether OASIS and SAPS II take only elective admissions as planned, or same-day surgical admissions too',
            'values': ['elective_only', 'same_day_too'], 'corrected': 'same_day_too',
        },
        'diagnosis_codes': {
            'meaning': "Whether code ranges go by text order, or by number with Charlson's lists adapted to ICD-10-CM",
            'values': ['text_order', 'icd10cm'], 'corrected': 'icd10cm',
        },
        'reversed_intervals': {
            'meaning': 'Whether weights and drug orders that end before they start are kept or dropped',
            'values': ['kept', 'dropped'], 'corrected': 'dropped',
        },
        'gas_ratios': {
            'meaning': 'Which blood gases get a PaO2/FiO2 ratio and an alveolar-arterial gradient',
            'values': ['any_specimen', 'arterial'], 'corrected': 'arterial',
        },
        'fio2_range': {
            'meaning': 'Whether an FiO2 of exactly 20% or 0.2 is valid in some sources, or in all',
            'values': ['by_source', 'uniform'], 'corrected': 'uniform',
        },
        'true_zeros': {
            'meaning': 'Whether a white-cell or band count of 0, and an intracranial pressure of 0 or just below, is dropped or kept',
            'values': ['dropped', 'kept'], 'corrected': 'kept',
        },
        'code_status_entries': {
            'meaning': 'Whether every detail of every order is a code status, or only recognised statuses of new or changed orders',
            'values': ['all', 'recognised'], 'corrected': 'recognised',
        },
        'dialysis_catheter': {
            'meaning': 'Whether a catheter counts as dialysis and overrides what is charted under it, or is ignored, with one row for each time and the charted mode',
            'values': ['counted', 'ignored'], 'corrected': 'ignored',
        },
        'oasis_vital_signs': {
            'meaning': "Whether eICU's OASIS scores a vital sign by the first band met, or by the worse of its minimum and maximum",
            'values': ['first_band', 'worse_extreme'], 'corrected': 'worse_extreme',
        },
        'no_artificial_airway': {
            'meaning': "Whether the airway type No Artificial Airway counts as ventilation in eICU's OASIS",
            'values': ['ventilated', 'unventilated'], 'corrected': 'unventilated',
        },
        'apache_sentinel': {
            'meaning': "Whether -1 in eICU's APACHE tables is a value or means missing",
            'values': ['value', 'missing'], 'corrected': 'missing',
        },
        'resistance_ceiling': {
            'meaning': 'The highest vascular resistance that is kept on eICU',
            'values': ['up_to_1000', 'up_to_10000'], 'corrected': 'up_to_10000',
        },
        'repeated_readings': {
            'meaning': "Whether a first weight that is filled backwards counts twice in the first day's mean, or once",
            'values': ['counted', 'once'], 'corrected': 'once',
        },
        'urine_gaps': {
            'meaning': "Whether one urine volume may stand for more than a day without charting, or that time is unknown",
            'values': ['spanned', 'unknown'], 'corrected': 'unknown',
        },
        'part_day_urine': {
            'meaning': "Whether the first-day scores take the urine of part of a day as a day's, or scale it to 24 hours",
            'values': ['as_charted', 'scaled'], 'corrected': 'scaled',
        },
        'aki_criteria': {
            'meaning': "Whether a KDIGO criterion counts only when it is measured, or holds until its next measurement",
            'values': ['momentary', 'held'], 'corrected': 'held',
        },
        'outside_stay': {
            'meaning': "Whether ward urine, a heart rate days from its stay and a result long before it count for the stay, and whether a stay without an exit has an end",
            'values': ['counted', 'left_out'], 'corrected': 'left_out',
        },
        'results_as_text': {
            'meaning': "Whether a laboratory result that is stored as text, such as <5 or 50%, or that is extreme but possible, is lost or read",
            'values': ['lost', 'read'], 'corrected': 'read',
        },
        'unknown_values': {
            'meaning': "Whether an unknown value, such as a missing age, gets points or a flag of 0, or stays unknown",
            'values': ['scored', 'unknown'], 'corrected': 'unknown',
        },
        'score_rules': {
            'meaning': "Whether the severity scores keep mimic-code's smaller departures from their papers, or follow the papers",
            'values': ['as_coded', 'as_published'], 'corrected': 'as_published',
        },
    }) }}
{% endmacro %}
