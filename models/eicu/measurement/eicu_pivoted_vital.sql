-- Vital signs as charted by nurses. Labels and valid ranges are in the seed eicu_nursing_items.
{{ nursing_pivot('pivoted_vital', [
    'heartrate', 'respiratoryrate', 'spo2', 'nibp_systolic', 'nibp_diastolic', 'nibp_mean',
    'temperature', 'temperaturelocation', 'ibp_systolic', 'ibp_diastolic', 'ibp_mean',
], texts=['temperaturelocation'], options=['results_as_text']) }}
