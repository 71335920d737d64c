-- How many stays have a row of a concept with a value in it. A row of an admission or patient counts for each stay.
{{ config(enabled=input_of('mimic-iv') != '') }}
{% set concept = concept | default('first_day_height') %}
{% set id = id | default('stay_id') %}
{% set measures = measures | default(['height']) %}

with covered as (
    select distinct {{ id }} from {{ ref(concept) }}
    where {{ measures | join(' is not null or ') }} is not null
)

select count(*) as stays
from {{ ref('stg_icustays') }} as stays
inner join covered on stays.{{ id }} = covered.{{ id }}
