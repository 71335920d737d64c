-- The sex of each stay's patient, and the median of their heights in cm, from any stay.
with heights as (
    select
        subject_id,
        percentile_cont(0.5) within group (order by {{ as_double('height') }}) as height
    from {{ ref('height') }}
    group by subject_id
)

select
    stays.stay_id,
    patients.gender,
    -- Engines differ in the last digit of a mean of two.
    {{ as_double(rounded('heights.height', 4)) }} as height
from {{ ref('stg_icustays') }} as stays
left join {{ ref('stg_patients') }} as patients on stays.subject_id = patients.subject_id
left join heights on stays.subject_id = heights.subject_id
