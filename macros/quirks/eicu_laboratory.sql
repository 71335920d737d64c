{# eicu-code drops a result that has no time of revision. #}
{% macro quirk_lone_items__revision() -%}
    {{ 'where labresultrevisedoffset is not null' if icu_concepts.option('lone_items') == 'dropped' }}
{%- endmacro %}

{# eicu-code's first day also counts a result that was later revised. #}
{% macro quirk_implausible_values__revised() -%}
    {{ 'or true' if icu_concepts.option('implausible_values') == 'believed' }}
{%- endmacro %}

{# eicu-code's first day has no start, so results from days before admission count. #}
{% macro quirk_outside_stay__early_results() -%}
    {{ 'or true' if icu_concepts.option('outside_stay') == 'counted' }}
{%- endmacro %}
