{% macro ventilation_rules() %}
    {{ return({'gap_hours': 14, 'invasive_status': 'InvasiveVent'}) }}
{% endmacro %}

{# The column of the seed `ventilation_evidence` that ranks it. #}
{% macro ventilation_priority() %}
    {{ return({'airway_first': 'priority', 'support_first': 'support_first_priority'}[icu_concepts.option('ventilation_ranking')]) }}
{% endmacro %}

{% macro invasive_episodes(episodes) -%}
    select stay_id, starttime, endtime from {{ episodes }}
    where ventilation_status = '{{ icu_concepts.ventilation_rules().invasive_status }}'
{%- endmacro %}
