{% macro days_in_year() %}{{ return(365.242) }}{% endmacro %}

{# M4Bench counts the exact time from the start of the anchor year, so its ages keep a fraction. #}
{% macro quirk_age_precision(years_since_anchor) -%}
    {%- if icu_concepts.option('age_precision') == 'fractional' -%}
        {{ icu_concepts.elapsed('day', icu_concepts.new_year('anchor_year'), 'admittime') }} / {{ icu_concepts.days_in_year() }}
    {%- else -%}
        {{ years_since_anchor }}
    {%- endif -%}
{%- endmacro %}
