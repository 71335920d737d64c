-- Written by `make generate` from models/mimiciv/firstday/first_day_vitalsign.sql. Edit that, not this.
-- Range and mean of the vital signs of the first day.
{{ first_day_summary(
    ref('m4bench_vitalsign'),
    by='stay_id',
    columns=['heart_rate', 'sbp', 'dbp', 'mbp', 'resp_rate', 'temperature', 'spo2', 'glucose'],
    statistics=['min', 'max', 'mean'],
) }}
