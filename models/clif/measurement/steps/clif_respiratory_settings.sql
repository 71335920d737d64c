-- Oxygen and ventilator settings, one a row, as the bedside concepts take them.
-- Their ranges are in the seed `variables` or, where they differ from it, in clif_respiratory_ranges.
-- Those come from staging, since clif_respiratory_readings has only the columns that some variable reads.
with cells as (
    select
        support.hospitalization_id as hadm_id,
        support.recorded_dttm as charttime,
        ranges.measure,
        ranges.at_least,
        ranges.at_most,
        case ranges.item
            when 'lpm_set' then support.lpm_set
            when 'tidal_volume_obs' then support.tidal_volume_obs
            when 'resp_rate_obs' then support.resp_rate_obs
            when 'resp_rate_set' then support.resp_rate_set
            when 'peak_inspiratory_pressure_obs' then support.peak_inspiratory_pressure_obs
        end as value
    from {{ ref('stg_clif_respiratory_support') }} as support
    cross join {{ ref('clif_respiratory_ranges') }} as ranges
)

select
    hadm_id,
    charttime,
    measure,
    value,
    case when value between at_least and at_most then value end as reading
from cells
where value is not null and charttime is not null
union all
select
    hadm_id,
    charttime,
    variable as measure,
    value,
    reading
from {{ ref('clif_respiratory_readings') }}
where variable in ('fio2', 'peep', 'plateau_pressure', 'tidal_volume_set')
