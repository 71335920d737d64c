-- Charted intake and output in each hour from ICU entry. An infusion is spread evenly over its length.
-- fluid_entries holds what is counted, and macros/clinical/fluid_balance.sql the kinds.
{% set overlap_start = 'greatest(placed.starttime, clock.starttime)' %}
{% set overlap_end = 'least(placed.endtime, clock.endtime)' %}

with clock as (
    {{ icu_periods('hour') }}
),

placed as (
    select
        entries.*,
        {{ each_integer(
            icu_period_of('hour', 'entries.starttime'), icu_period_of('hour', 'least(entries.endtime, stays.outtime)')
        ) }} as icu_hour
    from {{ ref('fluid_entries') }} as entries
    inner join {{ ref('stg_icustays') }} as stays
        on entries.stay_id = stays.stay_id and entries.endtime >= stays.intime and entries.starttime <= stays.outtime
),

shares as (
    select
        clock.*,
        placed.measure,
        placed.is_irrigation,
        case
            when placed.starttime = placed.endtime then placed.volume
            else
                placed.volume
                * {{ elapsed('second', overlap_start, overlap_end) }}
                / {{ elapsed('second', 'placed.starttime', 'placed.endtime') }}
        end as volume
    from clock
    left join placed on clock.stay_id = placed.stay_id and clock.icu_hour = placed.icu_hour
),

hours as (
    select
        subject_id,
        hadm_id,
        stay_id,
        icu_hour,
        starttime,
        endtime,
        {% for kind in fluid_kinds() %}
        {{ volume_of([kind]) }} as {{ kind }}_ml,
        {% endfor %}
        {{ volume_of(counted_fluids('intake')) }} as intake_ml,
        {{ volume_of(counted_fluids('output')) }} as output_ml,
        max(case when is_irrigation then 1 else 0 end) as irrigation,
        cast(count(case when measure = 'rejected' then 1 end) as integer) as rejected_rows
    from shares
    group by subject_id, hadm_id, stay_id, icu_hour, starttime, endtime
)

select
    subject_id,
    hadm_id,
    stay_id,
    icu_hour,
    starttime,
    endtime,
    {{ elapsed('hour', 'starttime', 'endtime') }} as hours,
    {{ fluid_kinds() | join('_ml, ') ~ '_ml' }},
    intake_ml,
    output_ml,
    intake_ml - output_ml as balance_ml,
    {{ exact_sum('intake_ml - output_ml', over='partition by stay_id order by icu_hour') }} as cumulative_balance_ml,
    irrigation,
    rejected_rows
from hours
