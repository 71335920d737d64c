{# mimic-code counts the full hours on the clock that pass, so that 10:59 to 11:00 is one hour. #}
{% macro quirk_stay_hour_count__length(hours) -%}
    {%- if icu_concepts.option('stay_hour_count') == 'to_last_hour' -%}
        {{ hours }}
    {%- else -%}
        {{ icu_concepts.boundaries('hour', 'stays.intime', 'stays.outtime') }}
    {%- endif -%}
{%- endmacro %}

{# mimic-code takes a heart rate however far it is from its stay. #}
{% macro quirk_outside_stay__heart_rates() -%}
    {{ 'and false' if icu_concepts.option('outside_stay') == 'counted' }}
{%- endmacro %}

{# mimic-code gives a stay without a heart rate no hours. #}
{% macro quirk_lone_items__hours() -%}
    {{ 'and times.intime_hr is not null' if icu_concepts.option('lone_items') == 'dropped' }}
{%- endmacro %}

{# eicu-code puts a stay without a diagnosis among those with another one. #}
{% macro quirk_unknown_values__diagnosis_group() -%}
    {{ 'or true' if icu_concepts.option('unknown_values') == 'scored' }}
{%- endmacro %}

{# eicu-code believes any height. #}
{% macro quirk_implausible_values__admission_height() -%}
    {{ 'or true' if icu_concepts.option('implausible_values') == 'believed' }}
{%- endmacro %}

{# mimic-code gives a stay without an ICU exit no end, and so no creatinine and no last weight. #}
{% macro quirk_outside_stay__end(latest_end) -%}
    {{ 'null' if icu_concepts.option('outside_stay') == 'counted' else latest_end }}
{%- endmacro %}

{#
    From `starttime` to `endtime`, mimic-code counts the clock hours passed, which can lose the last hour.
    M4Bench rounds the elapsed hours up, which can add one.
#}
{% macro quirk_stay_hour_count(last_hour) -%}
    {%- set counting = icu_concepts.option('stay_hour_count') -%}
    {%- if counting == 'clock' -%}
    {{ icu_concepts.boundaries('hour', 'starttime', 'endtime') }}
    {%- elif counting == 'elapsed' -%}
    cast(ceil({{ icu_concepts.elapsed('hour', 'starttime', 'endtime') }}) as bigint)
    {%- else -%}
    {{ last_hour }}
    {%- endif -%}
{%- endmacro %}
