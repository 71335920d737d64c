{# The prescribed drug names that hold one of a concept's fragments in the seed `drug_names`, and of which class. #}
{% macro drugs_named_for(concept, prescriptions=none, options=[]) -%}
    select prescribed.drug, bool_or(coalesce(listed.drug_class, '') = 'antifungal') as is_antifungal
    from (select distinct drug from {{ prescriptions or ref('stg_prescriptions') }}) as prescribed
    inner join {{ ref('drug_names') }} as listed on {{ icu_concepts.contains('prescribed.drug', 'listed.fragment') }}
    where listed.concept = '{{ concept }}' and {{ icu_concepts.in_force('listed', options) }}
    group by prescribed.drug
{%- endmacro %}
