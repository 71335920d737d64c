-- Written by `make generate` from models/mimiciv/score/sapsii.sql. Edit that, not this.
-- Simplified Acute Physiology Score II (Le Gall 1993). The ladders and points are in macros/clinical/sapsii.sql.
{% set rules = sapsii_rules() %}

with diseases as (
    {{ coded_conditions('sapsii') }}
),

worst_disease as (
    select
        hadm_id,
        max({{ looked_up('condition', rules.disease_points) }}) as points
    from diseases
    group by hadm_id
),

-- Of services that begin at the same time, the first in the alphabet is taken.
services as (
    select
        hadm_id,
        {{ is_surgical('curr_service') }} as is_surgical,
        row_number() over (partition by hadm_id order by transfertime nulls first, curr_service nulls last) as nth
    from {{ ref('stg_services') }}
),

components as (
    select
        stays.subject_id,
        stays.hadm_id,
        stays.stay_id,
        stays.intime as starttime,
        {{ end_of_first_day() }} as endtime,
        {{ sapsii_ladder_scores() }},
        coalesce(worst_disease.points, 0) as comorbidity_score,
        case
            when services.is_surgical and {{ is_elective('admissions.admission_type') }}
                then {{ rules.admission_points.scheduled_surgical }}
            when services.is_surgical and admissions.admission_type is not null
                then {{ rules.admission_points.unscheduled_surgical }}
            else {{ rules.admission_points.medical }}
        end as admissiontype_score
    from {{ ref('stg_icustays') }} as stays
    left join {{ ref('stg_admissions') }} as admissions on stays.hadm_id = admissions.hadm_id
    left join {{ ref('m4bench_age') }} as ages on stays.hadm_id = ages.hadm_id
    left join {{ ref('m4bench_sapsii_physiology') }} as physiology on stays.stay_id = physiology.stay_id
    left join worst_disease on stays.hadm_id = worst_disease.hadm_id
    left join services on stays.hadm_id = services.hadm_id and services.nth = 1
),

totals as (
    select
        *,
        {{ total_points(sapsii_components()) }} as sapsii
    from components
)

select
    subject_id,
    hadm_id,
    stay_id,
    starttime,
    endtime,
    sapsii,
    {{ sapsii_mortality('sapsii') }} as sapsii_prob,
    {{ sapsii_components() | join(', ') }}
from totals
