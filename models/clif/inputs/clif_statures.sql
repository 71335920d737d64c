-- The sex of each stay's patient, and the median of their heights in cm, from any hospitalization.
with measured as (
    select
        admissions.subject_id,
        readings.reading as height
    from {{ ref('clif_vital_readings') }} as readings
    inner join {{ ref('clif_admissions') }} as admissions on readings.hadm_id = admissions.hadm_id
    where readings.variable = 'height' and readings.reading is not null
),

heights as (
    select
        subject_id,
        -- Copied by `make generate` from statures, step heights.
        percentile_cont(0.5) within group (order by {{ as_double('height') }}) as height
        -- End of the copy.
    from measured
    group by subject_id
)

select
    stays.stay_id,
    patients.gender,
    -- Engines differ in the last digit of a mean of two.
    {{ as_double(rounded('heights.height', 4)) }} as height
from {{ ref('clif_stays') }} as stays
left join {{ ref('clif_patients') }} as patients on stays.subject_id = patients.subject_id
left join heights on stays.subject_id = heights.subject_id
