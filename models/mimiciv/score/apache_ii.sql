-- APACHE II for the first ICU day (Knaus 1985). The ladders are in macros/clinical/apache_ii.sql, and the codes of the
-- chronic conditions in the seed diagnosis_codes.
{% set rules = apache_ii_rules() %}
{% set share_of_day = 'least(' ~ elapsed('day', 'stays.intime', 'stays.outtime') ~ ', 1)' %}

with conditions as (
    {{ coded_conditions('apache_ii', numeric=true) }}
    union all
    {{ coded_conditions('chronic_dialysis', numeric=true) }}
),

chronic as (
    select
        hadm_id,
        bool_or(condition = 'chronic_dialysis') as is_dialysed,
        bool_or(condition not in ('cirrhosis', 'liver_decompensation'))
        or (bool_or(condition = 'cirrhosis') and bool_or(condition = 'liver_decompensation')) as is_severe
    from conditions
    group by hadm_id
),

surgical as (
    {{ surgical_stays() }}
),

inputs as (
    select
        physiology.*,
        stays.subject_id,
        stays.hadm_id,
        age.age,
        chronic.is_severe,
        case
            when physiology.creatinine_max < {{ rules.renal_failure.creatinine_at_least }} then 0
            when physiology.creatinine_max is null or chronic.is_dialysed then 0
            when {{ option_is('apache_renal_failure', 'kdigo') }} and physiology.aki_stage_max >= 1 then 1
            when
                {{ option_is('apache_renal_failure', 'oliguria') }}
                and {{ as_compared('urine.urineoutput') }}
                < {{ as_compared(rules.renal_failure.urine_below ~ ' * ' ~ share_of_day) }}
                then 1
            else 0
        end as acute_renal_failure,
        case
            when
                stays.intime = min(stays.intime) over (partition by stays.hadm_id)
                and {{ is_planned('admissions.admission_type') }} and surgical.stay_id is not null
                then 1
            else 0
        end as elective_surgery
    from {{ ref('stg_icustays') }} as stays
    inner join {{ ref('apache_ii_physiology') }} as physiology on stays.stay_id = physiology.stay_id
    left join {{ ref('stg_admissions') }} as admissions on stays.hadm_id = admissions.hadm_id
    left join {{ ref('age') }} as age on stays.hadm_id = age.hadm_id
    left join {{ ref('first_day_urine_output') }} as urine on stays.stay_id = urine.stay_id
    left join chronic on stays.hadm_id = chronic.hadm_id
    left join surgical on stays.stay_id = surgical.stay_id
),

components as (
    select
        *,
        {{ apache_ii_points('temperature') }} as temp_score,
        {{ apache_ii_points('mbp') }} as mbp_score,
        {{ apache_ii_points('heart_rate') }} as hr_score,
        {{ apache_ii_points('resp_rate') }} as resp_rate_score,
        greatest({{ apache_ii_points('gradient') }}, {{ apache_ii_points('pao2') }}) as oxygenation_score,
        coalesce({{ apache_ii_points('ph') }}, {{ apache_ii_points('bicarbonate') }}) as ph_score,
        {{ apache_ii_points('sodium') }} as sodium_score,
        {{ apache_ii_points('potassium') }} as potassium_score,
        {{ apache_ii_points('creatinine') }} * (1 + acute_renal_failure) as creatinine_score,
        {{ apache_ii_points('hematocrit') }} as hematocrit_score,
        {{ apache_ii_points('wbc') }} as wbc_score,
        {{ gcs_rules().normal.values() | sum }} - cast(round(gcs_min) as integer) as gcs_score,
        coalesce({{ ladder_points(apache_ii_ladders().age, as_compared('age')) }}, 0) as age_score,
        case
            when is_severe and elective_surgery = 1 then {{ rules.chronic_points.elective_surgery }}
            when is_severe then {{ rules.chronic_points.otherwise }}
            else 0
        end as chronic_health_score
    from inputs
)

select
    subject_id,
    hadm_id,
    stay_id,
    {{ total_points(apache_ii_components()) }} + age_score + chronic_health_score as apache_ii,
    {{ total_points(apache_ii_components()) }} as acute_physiology_score,
    age_score,
    chronic_health_score,
    {{ apache_ii_components() | join(', ') }},
    acute_renal_failure,
    elective_surgery,
    {{ count_known(apache_ii_components()) }} as components_measured
from components
