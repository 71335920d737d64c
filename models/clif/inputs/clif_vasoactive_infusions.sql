-- When each order of a vasoactive drug ran, in a stay or the 24 hours before. `vaso_rate` is NULL at an unknown dose.
-- A rate that outlasts the stay keeps its end, unless the next stay takes it over. So no time counts twice.
with periods as (
    select
        *,
        lead(period_start) over (partition by hadm_id order by intime) as next_period_start
    from {{ ref('clif_charting_periods') }}
),

infusions as (
    select
        periods.stay_id,
        rates.drug,
        greatest(rates.starttime, periods.period_start) as starttime,
        least(rates.endtime, periods.next_period_start) as endtime,
        rates.dose as vaso_rate
    from {{ ref('clif_infusion_rates') }} as rates
    inner join periods
        on
            rates.hadm_id = periods.hadm_id
            and rates.starttime <= periods.period_end and rates.endtime > periods.period_start
    where rates.is_vasoactive and rates.is_running
)

select * from infusions
where endtime > starttime
