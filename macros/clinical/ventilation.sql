{% macro ventilation_rules() %}
    {{ return({'gap_hours': 14, 'invasive_status': 'InvasiveVent'}) }}
{% endmacro %}

{# Whether two observations are near enough for one episode to span them. #}
{% macro is_within_ventilation_gap(earlier, later) -%}
    {{ icu_concepts.duration(icu_concepts.option('ventilation_gap_count'), 'hour', earlier, later) }}
        < {{ icu_concepts.ventilation_rules().gap_hours }}
{%- endmacro %}

{% macro oxygen_device_ranking() -%}
    {{ {
        'alphabetical': 'value asc nulls first',
        'last_recorded': 'storetime desc nulls last, value desc nulls last',
    }[icu_concepts.option('oxygen_device_order')] }}
{%- endmacro %}
