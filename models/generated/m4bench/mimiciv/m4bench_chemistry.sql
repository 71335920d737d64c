-- Written by `make generate` from models/mimiciv/measurement/chemistry.sql. Edit that, not this.
-- Routine serum chemistry. Items and valid ranges are in the seed lab_items.
{{ lab_panel('chemistry', [
    'albumin', 'globulin', 'total_protein', 'aniongap', 'bicarbonate', 'bun',
    'calcium', 'chloride', 'creatinine', 'glucose', 'sodium', 'potassium',
], options=['alternate_items', 'implausible_values', 'results_as_text']) }}
