{# A computed value, for a threshold. In binary fractions 1.1 + 0.3 exceeds 1.4. #}
{% macro comparable(value) -%}
    {{ {
        'binary': value, 'decimal': icu_concepts.as_double(icu_concepts.rounded(value, 9)),
    }[icu_concepts.option('threshold_arithmetic')] }}
{%- endmacro %}
