-- Chemistry and haematology, one row per draw. Tests and valid ranges are in the seed eicu_lab_items.
{{ revised_lab_panel('pivoted_lab', [
    'albumin', 'bilirubin', 'bun', 'calcium', 'chloride', 'creatinine', 'glucose', 'bicarbonate', 'totalco2',
    'hematocrit', 'hemoglobin', 'inr', 'lactate', 'platelets', 'potassium', 'ptt', 'sodium', 'wbc', 'bands',
    'alt', 'ast', 'alp',
], options=['implausible_values', 'results_as_text', 'true_zeros']) }}
