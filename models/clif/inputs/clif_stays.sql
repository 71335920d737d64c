-- Each ICU stay: the ICU rows of a hospitalization, merged where they touch or overlap. Step-down is not ICU.
with places as (
    select
        *,
        location_category = 'icu' as is_icu,
        coalesce(outtime, timestamp '9999-01-01 00:00:00') as until_time
    from {{ ref('clif_locations') }}
    {% if option('clif_bridge_procedures') == 'true' %}
    where location_category in ('icu', 'procedural', 'radiology', 'dialysis')
    {% else %}
    where location_category = 'icu'
    {% endif %}
),

entries as (
    select
        hadm_id,
        intime,
        max(max(until_time)) over (
            partition by hadm_id order by intime rows between unbounded preceding and 1 preceding
        ) as earlier_exit
    from places
    group by hadm_id, intime
),

runs as (
    select
        hadm_id,
        intime,
        sum(case when earlier_exit < intime then 1 else 0 end) over (partition by hadm_id order by intime) as run
    from entries
),

units as (
    select
        places.*,
        runs.run,
        row_number() over (
            partition by places.hadm_id, runs.run
            order by places.intime, places.until_time, places.hospital_id nulls last, places.location_type nulls last
        ) as nth
    from places
    inner join runs on places.hadm_id = runs.hadm_id and places.intime = runs.intime
    where places.is_icu
),

stays as (
    select
        subject_id,
        hadm_id,
        min(intime) as intime,
        case when count(outtime) = count(*) then max(outtime) end as outtime,
        max(hospital_id) filter (where nth = 1) as hospital_id,
        max(location_type) filter (where nth = 1) as first_unit
    from units
    group by subject_id, hadm_id, run
)

select
    subject_id,
    hadm_id,
    cast(row_number() over (order by hadm_id, intime) as integer) as stay_id,
    intime,
    outtime,
    hospital_id,
    first_unit
from stays
