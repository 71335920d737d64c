-- Range and mean of the vital signs of the first day.
{{ first_day_summary(
    ref('vitalsign'),
    by='stay_id',
    columns=['heart_rate', 'sbp', 'dbp', 'mbp', 'resp_rate', 'temperature', 'spo2', 'glucose'],
    statistics=['min', 'max', 'mean'],
) }}
