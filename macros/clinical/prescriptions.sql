{# The prescribed drug names that hold one of a concept's fragments in the seed `drug_names`. #}
{% macro drugs_named_for(concept, prescriptions=none) -%}
    select distinct prescribed.drug
    from (select distinct drug from {{ prescriptions or ref('stg_prescriptions') }}) as prescribed
    inner join {{ ref('drug_names') }} as listed on {{ icu_concepts.contains('prescribed.drug', 'listed.fragment') }}
    where listed.concept = '{{ concept }}'
{%- endmacro %}

{# What marks an antibiotic order as not systemic: the skin, an eye, an ear, or only the carrier of a mixture. #}
{% macro antibiotic_exclusions() %}
    {{ return({
        'name_fragments': ['cream', 'desensitization', 'gel', 'ophth oint'],
        'routes': ['AD', 'AS', 'AU', 'OD', 'OS', 'OU', 'TP'],
        'route_fragments': ['ear', 'eye'],
        'drug_type': 'BASE',
    }) }}
{% endmacro %}

{# Every prescription of a class of drugs, whatever its route, with the drug's name in a column named for the class. #}
{% macro prescriptions_of(concept) -%}
select
    subject_id,
    hadm_id,
    drug as {{ concept }},
    starttime,
    stoptime
from {{ ref('stg_prescriptions') }}
where drug in ({{ icu_concepts.drugs_named_for(concept) }})
{%- endmacro %}
