{# eicu-code takes the -1 that marks a missing value in the APACHE tables as a value. #}
{% macro quirk_apache_sentinel(sentinel) -%}
    {{ sentinel if icu_concepts.option('apache_sentinel') == 'missing' else 'null' }}
{%- endmacro %}
