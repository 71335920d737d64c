-- Liver, pancreatic and muscle enzymes, and bilirubin. Items and valid ranges are in the seed lab_items.
{{ lab_panel('enzyme', [
    'alt', 'alp', 'ast', 'amylase', 'bilirubin_total', 'bilirubin_direct', 'bilirubin_indirect',
    'ck_cpk', 'ck_mb', 'ggt', 'ld_ldh',
], options=['alternate_items', 'implausible_values', 'results_as_text']) }}
