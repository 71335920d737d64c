-- SOFA for the first day (Vincent 1996). The bands are in macros/clinical/sofa.sql.
with organs as (
    select
        subject_id,
        hadm_id,
        stay_id,
        -- Unlike in the hourly score, a ventilated ratio cannot earn the two lower levels.
        {{ sofa_organ_scores({'pf_ratio': 'unventilated_pf_ratio'}) }}
    from {{ ref('first_day_sofa_inputs') }}
)

select
    subject_id,
    hadm_id,
    stay_id,
    {{ total_points(sofa_organs()) }} as sofa,
    {{ sofa_organs() | join(', ') }}
from organs
