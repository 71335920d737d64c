{# Whether an interval is kept. One with an unknown end is. #}
{% macro runs_forward(start, end) -%}
    ({{ icu_concepts.option_is('reversed_intervals', 'kept') }} or coalesce({{ end }} >= {{ start }}, true))
{%- endmacro %}

{# A computed value, for a threshold. In binary fractions 1.1 + 0.3 exceeds 1.4. #}
{% macro comparable(value) -%}
    {{ {
        'binary': value, 'decimal': icu_concepts.as_double(icu_concepts.rounded(value, 9)),
    }[icu_concepts.option('threshold_arithmetic')] }}
{%- endmacro %}
