-- C-reactive protein. Its item and valid range are in the seed lab_items.
{{ lab_panel('inflammation', ['crp'], options=['alternate_items', 'results_as_text']) }}
