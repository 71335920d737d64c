{#
    eICU counts minutes from unit admission. The rules that it shares with MIMIC-IV work on times, so its inputs
    place every admission at one made-up midnight, call the stay `stay_id`, and the concepts convert back.
#}
{% macro unit_admission() -%}
    timestamp '2000-01-01 00:00:00'
{%- endmacro %}

{% macro at_offset(minutes) -%}
    ({{ icu_concepts.unit_admission() }} + ({{ minutes }}) * interval '1' minute)
{%- endmacro %}

{% macro offset_of(time) -%}
    cast({{ icu_concepts.boundaries('minute', icu_concepts.unit_admission(), time) }} as integer)
{%- endmacro %}
