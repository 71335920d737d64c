-- Written by `make generate` from models/mimiciv/measurement/complete_blood_count.sql. Edit that, not this.
-- Blood counts and red-cell indices. Items and valid ranges are in the seed lab_items.
{{ lab_panel('complete_blood_count', [
    'hematocrit', 'hemoglobin', 'mch', 'mchc', 'mcv', 'platelet', 'rbc', 'rdw', 'rdwsd', 'wbc',
], options=['alternate_items', 'implausible_values', 'results_as_text', 'true_zeros']) }}
