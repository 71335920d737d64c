{# The prescribed drug names that hold one of a concept's fragments in the seed `drug_names`, and of which class. #}
{% macro drugs_named_for(concept, prescriptions=none, options=[]) -%}
    select prescribed.drug, bool_or(coalesce(listed.drug_class, '') = 'antifungal') as is_antifungal
    from (select distinct drug from {{ prescriptions or ref('stg_prescriptions') }}) as prescribed
    inner join {{ ref('drug_names') }} as listed on {{ icu_concepts.contains('prescribed.drug', 'listed.fragment') }}
    where listed.concept = '{{ concept }}' and {{ icu_concepts.in_force('listed', options) }}
    group by prescribed.drug
{%- endmacro %}

{# What marks an antibiotic order as not systemic: the skin, an eye, an ear, or only the carrier of a mixture. #}
{% macro antibiotic_exclusions() %}
    {{ return({
        'name_fragments': ['cream', 'desensitization', 'gel', 'ophth oint'] + {
            'original': [], 'updated': ['bactroban', 'mupirocin', 'neomycin', 'lock', 'irrigation', 'graded challenge'],
        }[icu_concepts.option('drug_lists')],
        'routes': ['AD', 'AS', 'AU', 'OD', 'OS', 'OU', 'TP'],
        'route_fragments': ['ear', 'eye'],
        'drug_type': 'BASE',
    }) }}
{% endmacro %}

{% macro systemic_routes() %}
    {{ return([
        'IV', 'IV BOLUS', 'IV DRIP', 'IV INFUSION', 'IM', 'PO', 'P.O.', 'ORAL', 'PO/IV', 'PO/NG', 'PO/OG',
        'PO OR ENTERAL TUBE', 'NG', 'NGT', 'NG/OG', 'OG', 'OGT', 'G TUBE', 'J TUBE', 'PEG',
    ]) }}
{% endmacro %}

{# The original list names the routes that are not systemic; the updated one, those that are. #}
{% macro is_systemic_route(route) -%}
    {%- set excluded = icu_concepts.antibiotic_exclusions() -%}
    {{ {
        'original': route ~ ' not in (' ~ icu_concepts.literals(excluded.routes) ~ ') and not '
            ~ icu_concepts.contains_any(route, excluded.route_fragments),
        'updated': 'upper(' ~ route ~ ') in (' ~ icu_concepts.literals(icu_concepts.systemic_routes()) ~ ')',
    }[icu_concepts.option('drug_lists')] }}
{%- endmacro %}

{# Every prescription of a class of drugs, whatever its route, with the drug's name in a column named for the class. #}
{% macro prescriptions_of(concept, options=[]) -%}
select
    subject_id,
    hadm_id,
    drug as {{ concept }},
    starttime,
    stoptime
from {{ ref('stg_prescriptions') }}
where drug in (select drug from ({{ icu_concepts.drugs_named_for(concept, options=options) }}) as named)
    and {{ icu_concepts.runs_forward('starttime', 'stoptime') }}
{%- endmacro %}
