{# A stay's latest value up to this `charttime`, if it is at most so many `hours` old. Each time must have one row. #}
{% macro latest_within(value, hours) -%}
    case
        when max(case when {{ value }} is not null then charttime end) over (partition by stay_id order by charttime)
            >= charttime - {{ hours }} * interval '1' hour
            then {{ icu_concepts.latest_known(value, 'charttime', 'stay_id') }}
    end
{%- endmacro %}
