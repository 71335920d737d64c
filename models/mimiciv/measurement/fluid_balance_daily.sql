-- Charted intake and output in each day from ICU entry: the sum of its hours. A short last day is not scaled up.
with hours as (
    select
        *,
        cast(ceil(icu_hour / 24.0) as integer) as icu_day
    from {{ ref('fluid_balance_hourly') }}
),

days as (
    select
        subject_id,
        hadm_id,
        stay_id,
        icu_day,
        min(starttime) as starttime,
        max(endtime) as endtime,
        {% for kind in fluid_kinds() + ['intake', 'output', 'balance'] %}
        {{ exact_sum(kind ~ '_ml') }} as {{ kind }}_ml,
        {% endfor %}
        max(irrigation) as irrigation,
        cast(sum(rejected_rows) as integer) as rejected_rows
    from hours
    group by subject_id, hadm_id, stay_id, icu_day
)

select
    subject_id,
    hadm_id,
    stay_id,
    icu_day,
    starttime,
    endtime,
    {{ elapsed('hour', 'starttime', 'endtime') }} as hours,
    {{ fluid_kinds() | join('_ml, ') ~ '_ml' }},
    intake_ml,
    output_ml,
    balance_ml,
    {{ exact_sum('balance_ml', over='partition by stay_id order by icu_day') }} as cumulative_balance_ml,
    irrigation,
    rejected_rows
from days
