-- Logistic Organ Dysfunction System (Le Gall 1996). The bands are in macros/clinical/lods.sql.
{% set bands = lods_bands() %}

with masks as (
    {{ mask_spans(['cpap', 'bipap mask'], in_first_day('devices.charttime', look_back=false)) }}
),

oxygenation as (
    select
        stays.stay_id,
        min(bg.pao2fio2ratio) as supported_pf_ratio
    from {{ ref('stg_icustays') }} as stays
    inner join {{ ref('bg') }} as bg
        on
            {{ is_of_admission('bg', 'stays') }}
            and stays.intime <= bg.charttime
            and {{ end_of_scored_gases(option('score_gas_window')) }} > bg.charttime
    left join masks on stays.stay_id = masks.stay_id
    where
        bg.charttime between masks.starttime and masks.endtime
        or {{ is_ventilated_at(ref('ventilation'), 'stays.stay_id', 'bg.charttime') }}
    group by stays.stay_id
),

organs as (
    select
        stays.subject_id,
        stays.hadm_id,
        stays.stay_id,
        case when gcs.gcs_min >= 3 then {{ band_points(bands.neurologic) }} end as neurologic,
        {{ band_points(bands.cardiovascular) }} as cardiovascular,
        case
            when
                (labs.bun_max is not null and labs.creatinine_max is not null and urine.urineoutput is not null)
                or {{ option_is('lods_renal_inputs', 'any') }}
                then {{ band_points(bands.renal) }}
        end as renal,
        coalesce({{ band_points(bands.pulmonary) }}, 0) as pulmonary,
        {{ band_points(bands.hematologic) }} as hematologic,
        {{ band_points(bands.hepatic) }} as hepatic
    from {{ ref('stg_icustays') }} as stays
    left join {{ ref('first_day_gcs') }} as gcs on stays.stay_id = gcs.stay_id
    left join {{ ref('first_day_vitalsign') }} as vitals on stays.stay_id = vitals.stay_id
    left join {{ ref('first_day_lab') }} as labs on stays.stay_id = labs.stay_id
    left join {{ ref('first_day_urine_output') }} as urine on stays.stay_id = urine.stay_id
    left join oxygenation on stays.stay_id = oxygenation.stay_id
)

select
    subject_id,
    hadm_id,
    stay_id,
    {{ total_points(bands) }} as lods,
    {{ bands | join(', ') }}
from organs
