-- SOFA for the first day (Vincent 1996). The bands are in macros/clinical/sofa.sql.
with organs as (
    select
        subject_id,
        hadm_id,
        stay_id,
        {{ sofa_organ_scores({'pf_ratio': first_day_pf_ratio()}) }}
    from {{ ref('first_day_sofa_inputs') }}
)

select
    subject_id,
    hadm_id,
    stay_id,
    {{ total_points(sofa_organs()) }} as sofa,
    {{ sofa_organs() | join(', ') }},
    {{ measured_flags(sofa_organs()) }}
from organs
