-- Haemodynamics and other pressures as charted by nurses. Labels and valid ranges are in the seed eicu_nursing_items.
{{ nursing_pivot('pivoted_vital_other', [
    'pasystolic', 'padiastolic', 'pamean', 'sv', 'co', 'svr', 'icp', 'ci', 'svri', 'cpp', 'svo2', 'paop',
    'pvr', 'pvri', 'iap',
], options=['alternate_items', 'resistance_ceiling', 'results_as_text']) }}
