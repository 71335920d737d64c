{# A stay's latest value up to this `charttime`, if it is at most so many `hours` old. Each time must have one row. #}
{% macro latest_within(value, hours) -%}
    {%- set second = icu_concepts.epoch_seconds('charttime') -%}
    {%- set charted %}case when {{ value }} is not null then {{ second }} end{% endset -%}
    case
        when {{ icu_concepts.latest_known(charted, 'charttime', 'stay_id') }} >= {{ second }} - {{ hours }} * 3600
            then {{ icu_concepts.latest_known(value, 'charttime', 'stay_id') }}
    end
{%- endmacro %}
