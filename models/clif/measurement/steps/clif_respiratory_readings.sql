-- Oxygen and ventilator settings, one a row. Columns, units and ranges are in the seed `variables`.
with items as (
    select distinct item from {{ variable_rows('respiratory_support') }} as listed
    where source_table = 'respiratory_support'
),

cells as (
    select
        support.hospitalization_id as hadm_id,
        support.recorded_dttm as charttime,
        items.item,
        case items.item
            when 'fio2_set' then support.fio2_set
            when 'lpm_set' then support.lpm_set
            when 'peep_set' then support.peep_set
            when 'peep_obs' then support.peep_obs
            when 'tidal_volume_set' then support.tidal_volume_set
            when 'tidal_volume_obs' then support.tidal_volume_obs
            when 'plateau_pressure_obs' then support.plateau_pressure_obs
            when 'peak_inspiratory_pressure_obs' then support.peak_inspiratory_pressure_obs
            when 'mean_airway_pressure_obs' then support.mean_airway_pressure_obs
            when 'pressure_support_set' then support.pressure_support_set
            when 'resp_rate_set' then support.resp_rate_set
            when 'resp_rate_obs' then support.resp_rate_obs
            when 'minute_vent_obs' then support.minute_vent_obs
        end as raw,
        '' as qualifier
    from {{ ref('stg_clif_respiratory_support') }} as support
    cross join items
),

events as (
    select * from cells
    where raw is not null
),

converted as (
    {{ variable_readings('respiratory_support', 'events') }}
)

select
    hadm_id,
    variable,
    charttime,
    value,
    case when value between low and high then value end as reading,
    item,
    priority
from converted
where charttime is not null
