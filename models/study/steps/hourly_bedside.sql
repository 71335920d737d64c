-- At each hour, the latest of what is charted hour by hour, and when it was. It is carried forward however old it is.
{{ latest_readings([
    'heart_rate', 'sbp', 'dbp', 'mbp', 'resp_rate', 'temperature', 'spo2', 'gcs', 'weight', 'invasive_ventilation',
    'pao2fio2ratio', 'fio2'
], hours=ref('study_clock')) }}
