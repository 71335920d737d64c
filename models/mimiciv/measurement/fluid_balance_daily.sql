-- Charted intake and output in mL in each day from ICU entry: the sum of its hours. A short last day is not scaled up.
with hourly as (
    select
        by_hour.*,
        days.icu_day,
        days.starttime as day_start,
        days.endtime as day_end,
        by_hour.endtime = days.endtime as ends_day
    from {{ ref('fluid_balance_hourly') }} as by_hour
    inner join {{ ref('icu_days') }} as days
        on by_hour.stay_id = days.stay_id and days.icu_day = cast(ceil(by_hour.icu_hour / 24.0) as integer)
)

select
    subject_id,
    hadm_id,
    stay_id,
    icu_day,
    day_start as starttime,
    day_end as endtime,
    {{ elapsed('hour', 'day_start', 'day_end') }} as hours,
    {{ exact_sum('crystalloid_ml') }} as crystalloid_ml,
    {{ exact_sum('colloid_ml') }} as colloid_ml,
    {{ exact_sum('blood_ml') }} as blood_ml,
    {{ exact_sum('parenteral_ml') }} as parenteral_ml,
    {{ exact_sum('enteral_ml') }} as enteral_ml,
    {{ exact_sum('medication_ml') }} as medication_ml,
    {{ exact_sum('non_icu_in_ml') }} as non_icu_in_ml,
    {{ exact_sum('urine_ml') }} as urine_ml,
    {{ exact_sum('gastrointestinal_ml') }} as gastrointestinal_ml,
    {{ exact_sum('drain_ml') }} as drain_ml,
    {{ exact_sum('dialysis_ml') }} as dialysis_ml,
    {{ exact_sum('non_icu_out_ml') }} as non_icu_out_ml,
    {{ exact_sum('intake_ml') }} as intake_ml,
    {{ exact_sum('output_ml') }} as output_ml,
    {{ exact_sum('balance_ml') }} as balance_ml,
    -- The running balance is that of the day's last hour.
    max(cumulative_balance_ml) filter (where ends_day) as cumulative_balance_ml,
    max(irrigation) as irrigation,
    cast(sum(rejected_rows) as integer) as rejected_rows
from hourly
group by subject_id, hadm_id, stay_id, icu_day, day_start, day_end
