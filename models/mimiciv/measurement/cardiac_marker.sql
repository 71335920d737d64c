-- Markers of myocardial injury and strain. Items are in the seed lab_items.
{{ lab_panel('cardiac_marker', ['troponin_t', 'ck_mb', 'ntprobnp'], options=['results_as_text']) }}
