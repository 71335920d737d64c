-- Deaths in hospital by each stay's worst level of a score. No score reads the outcome, so they should rise with it.
{{ config(enabled=input_of('mimic-iv') != '') }}
{% set concept = concept | default('first_day_sofa') %}
{% set id = id | default('stay_id') %}
{% set score = score | default('sofa') %}
{% set worst = worst | default('highest') %}

with scores as (
    select
        {{ id }},
        {% if worst == 'highest' %}
        floor(max({{ score }})) as level
        {% else %}
        floor(min({{ score }})) as level
        {% endif %}
    from {{ ref(concept) }}
    group by {{ id }}
),

-- The stays of an admission share their outcome, so only one of them goes into a test.
stays as (
    select
        scores.level,
        outcomes.hospital_mortality as died,
        row_number() over (partition by icu_stays.hadm_id order by icu_stays.stay_id) = 1 as is_tested
    from {{ ref('stg_icustays') }} as icu_stays
    left join {{ ref('outcomes') }} as outcomes on icu_stays.stay_id = outcomes.stay_id
    left join scores on icu_stays.{{ id }} = scores.{{ id }}
)

select
    level,
    count(*) filter (where died = 1) as deaths,
    count(*) filter (where died = 0) as survivors,
    count(*) filter (where died is null) as without_outcome,
    count(*) filter (where died = 1 and is_tested) as tested_deaths,
    count(*) filter (where died = 0 and is_tested) as tested_survivors
from stays
group by level
order by level nulls last
