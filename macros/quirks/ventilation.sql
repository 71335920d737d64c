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

{# In mimic-code a device counts only in the place for which it is listed, mostly the first. #}
{% macro quirk_ventilation_ranking__place() -%}
    {{ 'and false' if icu_concepts.option('ventilation_ranking') == 'airway_first' }}
{%- endmacro %}

{# mimic-code classes each charting time by itself, so a tracheostomy tube that is charted alone interrupts ventilation. #}
{% macro quirk_ventilation_ranking__alone() -%}
    {{ 'when true then status' if icu_concepts.option('ventilation_ranking') == 'airway_first' }}
{%- endmacro %}

{# mimic-code reads no intubation or extubation. #}
{% macro quirk_alternate_items__airway() -%}
    {{ 'and false' if icu_concepts.option('alternate_items') == 'left_out' }}
{%- endmacro %}

{# In mimic-code a lone observation makes no episode, but still parts those around it. #}
{% macro quirk_lone_items__observation() -%}
    {{ 'and false' if icu_concepts.option('lone_items') == 'dropped' }}
{%- endmacro %}
