-- SOFA for the first day (Vincent 1996), by MIMIC-IV's rules. The bands are in macros/clinical/sofa.sql.
with all_evidence as (
    select
        stay_id,
        charttime,
        measure,
        reading
    from {{ ref('eicu_sofa_evidence') }}
    union all
    {{ infusion_evidence(ref('eicu_vasoactive_infusions'), first_seen_at('starttime', 'endtime', unit_admission())) }}
),

worst as (
    select
        stay_id,
        {{ pivot('min', ['unventilated_pf_ratio', 'ventilated_pf_ratio', 'platelets', 'mean_pressure', 'gcs']) }},
        {{ pivot('max', sofa_rules().drugs + ['bilirubin', 'creatinine'] + dose_floors().values() | list) }}
    from all_evidence
    where {{ in_first_day('charttime', unit_admission()) }}
    group by stay_id
),

volumes as (
    select
        stay_id,
        {{ exact_sum('urineoutput') }} as urine
    from {{ ref('eicu_urine_output') }}
    where {{ in_first_day('charttime', unit_admission(), look_back=false) }}
    group by stay_id
),

components as (
    select
        stays.stay_id,
        {{ sofa_organ_scores(dict(doses_or_floors(), pf_ratio=first_day_pf_ratio())) }},
        {{ has_unknown_dose() }} as dose_unknown
    from {{ ref('eicu_stays') }} as stays
    left join worst on stays.stay_id = worst.stay_id
    left join volumes on stays.stay_id = volumes.stay_id
)

select
    components.stay_id as patientunitstayid,
    {{ total_points(sofa_organs()) }} as sofa,
    {{ sofa_organs() | join(', ') }},
    {{ measured_flags(sofa_organs()) }},
    components.dose_unknown,
    {{ hospital_feeds(ref('stg_eicu_infusiondrug'), 'components.stay_id') }} as hospital_charts_infusions
from components
