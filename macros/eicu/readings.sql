{# The number that a text is, if it is nothing but a plain one. #}
{% macro number_in(text, pattern='^(-?[0-9]+[.]?[0-9]*)$') -%}
    {{ icu_concepts.as_double(icu_concepts.captured(text, pattern)) }}
{%- endmacro %}

{% macro eicu_gcs_rules() %}
    {{ return({'total': {'above': 2, 'below': 16}, 'longest_total_item': 2}) }}
{% endmacro %}

{# A row of `pivoted_gcs` has its charted total, or else the sum of its components. #}
{% macro nursing_gcs_total() -%}
    coalesce(gcs, {{ icu_concepts.gcs_total('gcsmotor', 'gcsverbal', 'gcseyes') }})
{%- endmacro %}

{# In a physical examination, a total's path ends in the number itself. #}
{% macro is_examined_gcs_total() -%}
    length(gcs_item) between 1 and {{ icu_concepts.eicu_gcs_rules().longest_total_item }}
{%- endmacro %}
