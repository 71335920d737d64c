-- Clotting tests. Items are in the seed lab_items.
{{ lab_panel('coagulation', [
    'd_dimer', 'fibrinogen', 'thrombin', 'inr', 'pt', 'ptt',
], options=['alternate_items', 'implausible_values', 'results_as_text']) }}
