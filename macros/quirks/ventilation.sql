{# mimic-code counts the clock hours passed from `charttime` to `next_time`, so that 10:59 to 11:00 is an hour. #}
{% macro quirk_ventilation_gap_count(hours) -%}
    {{ icu_concepts.boundaries('hour', 'charttime', 'next_time') if icu_concepts.option('ventilation_gap_count') == 'clock' else hours }}
{%- endmacro %}

{#
    In mimic-code a tracheostomy outranks a ventilator mode, and an invasive mode outranks a mask. That order is the
    column `priority` of the seed ventilation_evidence.
#}
{% macro quirk_ventilation_ranking(column) -%}
    {{ 'priority' if icu_concepts.option('ventilation_ranking') == 'airway_first' else column }}
{%- endmacro %}

{# M4Bench orders simultaneous oxygen devices alphabetically. #}
{% macro quirk_oxygen_device_order(ranking) -%}
    {{ 'value asc nulls first' if icu_concepts.option('oxygen_device_order') == 'alphabetical' else ranking }}
{%- endmacro %}

{# mimic-code drops a device that has no flow charted at the same time. #}
{% macro quirk_lone_items__oxygen_device() -%}
    {{ 'and false' if icu_concepts.option('lone_items') == 'dropped' }}
{%- endmacro %}
