with spelled as (
    select
        hospitalization_id,
        recorded_dttm,
        {{ category_of('device_category') }} as device_category,
        {{ category_of('mode_category') }} as mode_category,
        {{ truth_of('tracheostomy') }} as tracheostomy,
        fio2_set,
        lpm_set,
        peep_set,
        peep_obs,
        tidal_volume_set,
        tidal_volume_obs,
        resp_rate_set,
        resp_rate_obs,
        pressure_support_set,
        plateau_pressure_obs,
        peak_inspiratory_pressure_obs,
        mean_airway_pressure_obs,
        minute_vent_obs
    from {{ read_source('clif', 'clif_respiratory_support') }} as source_rows
)

select
    spelled.hospitalization_id,
    spelled.recorded_dttm,
    coalesce(devices.category, spelled.device_category) as device_category,
    coalesce(modes.category, spelled.mode_category) as mode_category,
    spelled.tracheostomy,
    spelled.fio2_set,
    spelled.lpm_set,
    spelled.peep_set,
    spelled.peep_obs,
    spelled.tidal_volume_set,
    spelled.tidal_volume_obs,
    spelled.resp_rate_set,
    spelled.resp_rate_obs,
    spelled.pressure_support_set,
    spelled.plateau_pressure_obs,
    spelled.peak_inspiratory_pressure_obs,
    spelled.mean_airway_pressure_obs,
    spelled.minute_vent_obs
from spelled
left join {{ ref('clif_synonyms') }} as devices
    on devices.category_column = 'device_category' and spelled.device_category = devices.spelling
left join {{ ref('clif_synonyms') }} as modes
    on modes.category_column = 'mode_category' and spelled.mode_category = modes.spelling
