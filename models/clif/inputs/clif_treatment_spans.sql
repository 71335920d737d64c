-- The local dates that each vasoactive infusion and invasive ventilation touch, anywhere in the hospital.
with treatments as (
    select
        hadm_id,
        drug as treatment,
        starttime,
        endtime
    from {{ ref('clif_infusion_rates') }}
    where is_vasoactive and is_running and endtime > starttime
    union all
    select
        hadm_id,
        'ventilation' as treatment,
        starttime,
        endtime
    from {{ ref('clif_ventilation_intervals') }}
    union all
    -- Episodes exist only around ICU stays. Elsewhere a ventilator counts on the dates on which it is charted.
    select
        support.hospitalization_id as hadm_id,
        'ventilation' as treatment,
        support.recorded_dttm as starttime,
        support.recorded_dttm as endtime
    from {{ ref('stg_clif_respiratory_support') }} as support
    inner join {{ ref('clif_ventilation_evidence') }} as evidence
        on support.device_category = evidence.value and evidence.field = 'device_category'
    left join {{ ref('clif_charting_periods') }} as periods
        on
            support.hospitalization_id = periods.hadm_id
            and support.recorded_dttm between periods.period_start and periods.period_end
    where evidence.status = 'InvasiveVent' and periods.stay_id is null
)

select distinct
    hadm_id,
    treatment,
    {{ day_of(site_time('starttime')) }} as first_day,
    {{ day_of(site_time('endtime')) }} as last_day
from treatments
where hadm_id is not null and starttime is not null
