-- Written by `make generate` from models/mimiciv/score/sirs.sql. Edit that, not this.
-- How many SIRS criteria are met on the first day (ACCP/SCCM 1992). They are in macros/clinical/sirs.sql.
with criteria as (
    select
        stays.subject_id,
        stays.hadm_id,
        stays.stay_id,
        {{ component_points(sirs_bands(), {
            'temperature_min': 'vitals.temperature_min', 'temperature_max': 'vitals.temperature_max',
        }) }}
    from {{ ref('stg_icustays') }} as stays
    left join {{ ref('m4bench_first_day_vitalsign') }} as vitals on stays.stay_id = vitals.stay_id
    left join {{ ref('m4bench_first_day_bg_art') }} as gases on stays.stay_id = gases.stay_id
    left join {{ ref('m4bench_first_day_lab') }} as labs on stays.stay_id = labs.stay_id
)

select
    subject_id,
    hadm_id,
    stay_id,
    {{ total_points(sirs_bands()) }} as sirs,
    {{ sirs_bands() | join(', ') }}
from criteria
