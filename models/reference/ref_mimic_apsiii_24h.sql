-- M4Bench's APS III. Under every option blood gases count only in the first day,
-- and a missing component is written as 0.
{% set gas_components = ['pao2_aado2_score', 'acidbase_score'] %}

with gas_scores as (
    {{ apsiii_gas_scores(ref('m4bench_apsiii_gases'), 'first_day') }}
),

components as (
    select
        concept.subject_id,
        concept.hadm_id,
        concept.stay_id,
        concept.{{ apsiii_components() | reject('in', gas_components) | join(', concept.') }},
        gas_scores.{{ gas_components | join(', gas_scores.') }}
    from {{ ref('m4bench_apsiii') }} as concept
    left join gas_scores on concept.stay_id = gas_scores.stay_id
)

select
    subject_id,
    hadm_id,
    stay_id,
    {{ total_points(apsiii_components()) }} as apsiii,
    {{ zero_filled(apsiii_components()) }}
from components
