-- Written by `make generate` from models/mimiciv/demographics/weight_durations.sql. Edit that, not this.
-- Body weight as a step function: each reading holds until the next. Of simultaneous readings the heaviest holds.
with readings as (
    {{ chart_readings('weight_durations', options=['weight_range', 'implausible_values']) }}
),

weights as (
    select
        readings.stay_id,
        readings.charttime,
        readings.measure as weight_type,
        {{ body_weight('readings.reading') }} as weight,
        stays.intime,
        stays.outtime
    from readings
    inner join {{ ref('stg_icustays') }} as stays on readings.stay_id = stays.stay_id
    where readings.reading is not null
),

{{ weight_steps('weights') }}
