-- The respiratory support that each charting time shows, taken by itself. The seed clif_ventilation_evidence has the
-- classes. A mode counts only where no device is named, and a row with neither shows nothing.
with charted as (
    select
        hospitalization_id as hadm_id,
        recorded_dttm as charttime,
        case when device_category is null then 'mode_category' else 'device_category' end as field,
        coalesce(device_category, mode_category) as value
    from {{ ref('stg_clif_respiratory_support') }}
),

ranked as (
    select
        periods.stay_id,
        charted.*,
        evidence.status,
        row_number() over (
            partition by periods.stay_id, charted.charttime order by evidence.priority, charted.value
        ) as place
    from charted
    inner join {{ ref('clif_ventilation_evidence') }} as evidence
        on charted.field = evidence.field and charted.value = evidence.value
    inner join {{ ref('clif_charting_periods') }} as periods
        on charted.hadm_id = periods.hadm_id and charted.charttime between periods.period_start and periods.period_end
)

select
    stay_id,
    charttime,
    status,
    field,
    value,
    field = 'mode_category' and status = 'InvasiveVent' as is_mode_alone
from ranked
where place = 1
