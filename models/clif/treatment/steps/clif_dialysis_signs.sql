-- Each time at which dialysis was charted, on the ward too. Any row of continuous therapy counts, even without a mode.
with signs as (
    select
        hospitalization_id as hadm_id,
        recorded_dttm as charttime,
        true as is_continuous
    from {{ ref('stg_clif_crrt_therapy') }}
    union all
    select
        hospitalization_id as hadm_id,
        recorded_dttm as charttime,
        false as is_continuous
    from {{ ref('stg_clif_intermittent_dialysis') }}
)

select
    signs.hadm_id,
    periods.stay_id,
    signs.charttime,
    bool_or(signs.is_continuous) as is_continuous
from signs
left join {{ ref('clif_charting_periods') }} as periods
    on signs.hadm_id = periods.hadm_id and signs.charttime between periods.period_start and periods.period_end
where signs.hadm_id is not null and signs.charttime is not null
group by signs.hadm_id, periods.stay_id, signs.charttime
