-- SOFA for every hour of a unit stay, and its rolling 24-hour total (Vincent 1996). Hour 0 ends at admission.
-- The bands and the hourly rule are in macros/clinical/sofa.sql.
with hours as (
    select
        stay_id,
        intime,
        {{ each_integer(hourly_clock_rules().first_hour, last_hour_of_stay('intime', 'outtime')) }} as hr
    from {{ ref('eicu_stays') }}
),

clock as (
    select
        stay_id,
        hr,
        {{ add_hours('intime', 'hr') }} as endtime
    from hours
),

infusion_hours as (
    {{ infusions_by_hour(ref('eicu_vasoactive_infusions')) }}
),

all_evidence as (
    select
        stay_id,
        charttime,
        measure,
        reading
    from {{ ref('eicu_sofa_evidence') }}
    union all
    {{ infusion_evidence('infusion_hours', 'seen_at') }}
    union all
    select
        patientunitstayid as stay_id,
        {{ at_offset('chartoffset') }} as charttime,
        'urine' as measure,
        {{ sofa_daily_urine() }} as reading
    from {{ ref('eicu_urine_output_rate') }}
),

components as (
    {{ sofa_by_hour('clock', 'all_evidence', dose_floors().values() | list, doses_or_floors()) }}
)

select
    components.stay_id as patientunitstayid,
    components.hr,
    {{ offset_of(add_hours('endtime', -1)) }} as startoffset,
    {{ offset_of('endtime') }} as endoffset,
    {{ sofa_hour_columns() }},
    {{ measured_flags(sofa_organs(), '_worst') }},
    {{ has_unknown_dose() }} as dose_unknown,
    {{ hospital_feeds(ref('stg_eicu_infusiondrug'), 'components.stay_id') }} as hospital_charts_infusions
from components
