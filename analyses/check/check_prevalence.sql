-- How many stays meet a condition on a concept with one row a stay, and of how many it is known whether they do.
{{ config(enabled=input_of('mimic-iv') != '') }}
{% set concept = concept | default('first_day_sofa') %}
{% set condition = condition | default('liver is null') %}

with stays as (
    select {{ condition }} as is_met from {{ ref(concept) }}
)

select
    count(*) filter (where is_met) as met,
    count(is_met) as known
from stays
