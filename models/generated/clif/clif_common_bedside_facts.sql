-- Written by `make generate` from models/mimiciv/outcome/steps/bedside_facts.sql. Edit that, not this.
-- What `study.stays` says of delirium, extubation, ARDS, mechanics and NEWS2, on every database.
with delirium as (
    select
        stay_id,
        case when bool_or(has_positive_screen) then 1 when bool_or(is_screened) then 0 end as delirium
    from {{ ref('clif_common_assessed_days') }}
    group by stay_id
),

-- Extubations are on the clock of the admission, and so is this entry.
entries as (
    select distinct
        stay_id,
        intime
    from {{ ref('clif_ventilation_intervals') }}
),

-- Only those in the stay, and after which a reintubation can be judged.
extubations as (
    select
        periods.stay_id,
        {{ elapsed('hour', 'entries.intime', 'periods.extubation_time') }} as extubation_hour,
        periods.reintubated_48h,
        row_number() over (partition by periods.stay_id order by periods.extubation_time) as nth
    from {{ ref('clif_common_extubation') }} as periods
    inner join entries on periods.stay_id = entries.stay_id
    where periods.reintubated_48h is not null and periods.extubation_time > entries.intime
),

-- The first 24 hours from ICU entry, both ends included.
mechanics as (
    select
        breaths.stay_id,
        {{ exact_mean('breaths.tidal_volume_per_kg') }} as tidal_volume_per_kg,
        {{ exact_mean('breaths.driving_pressure') }} as driving_pressure,
        {{ exact_mean('breaths.mechanical_power') }} as mechanical_power
    from {{ ref('clif_common_ventilation_mechanics') }} as breaths
    inner join {{ ref('clif_stays') }} as stays on breaths.stay_id = stays.stay_id
    where breaths.invasive = 1 and breaths.charttime <= stays.intime + interval '24' hour
    group by breaths.stay_id
),

warnings as (
    select
        stay_id,
        max(news2) as news2
    from {{ ref('clif_common_news2') }}
    where icu_hour <= 24
    group by stay_id
)

select
    stays.stay_id,
    delirium.delirium,
    free_days.free_days_14 as delirium_free_days,
    extubations.extubation_hour,
    extubations.reintubated_48h,
    berlin.oxygenation_met as ards_oxygenation_berlin,
    {{ elapsed('hour', 'stays.intime', 'berlin.confirmed_time') }} as ards_confirmed_hour_berlin,
    berlin.severity as ards_severity_berlin,
    broader.oxygenation_met as ards_oxygenation_global,
    {{ elapsed('hour', 'stays.intime', 'broader.confirmed_time') }} as ards_confirmed_hour_global,
    broader.severity as ards_severity_global,
    mechanics.tidal_volume_per_kg,
    mechanics.driving_pressure,
    mechanics.mechanical_power,
    warnings.news2
from {{ ref('clif_stays') }} as stays
left join delirium on stays.stay_id = delirium.stay_id
left join {{ ref('clif_common_delirium_free_days') }} as free_days on stays.stay_id = free_days.stay_id
left join extubations on stays.stay_id = extubations.stay_id and extubations.nth = 1
left join {{ ref('clif_common_ards') }} as berlin on stays.stay_id = berlin.stay_id and berlin.definition = 'berlin'
left join {{ ref('clif_common_ards') }} as broader on stays.stay_id = broader.stay_id and broader.definition = 'global'
left join mechanics on stays.stay_id = mechanics.stay_id
left join warnings on stays.stay_id = warnings.stay_id
