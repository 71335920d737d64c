{# Hours around ICU entry, both ends included. Leaving the ICU does not shorten the window. #}
{% macro first_day_window() %}
    {{ return({'hours_before': 6, 'hours_after': 24}) }}
{% endmacro %}

{% macro in_first_day(time, intime='stays.intime', look_back=true) -%}
    {%- set window = icu_concepts.first_day_window() -%}
    {{ time }} between {{ icu_concepts.add_hours(intime, -window.hours_before if look_back else 0) }}
        and {{ icu_concepts.end_of_first_day(intime) }}
{%- endmacro %}

{#
    One row for every stay, with statistics of a concept's first-day rows, matched on the column `by`.
    A column is a name, or a pair of the name in the output and the name in the concept. `window` is a macro
    to use in place of `in_first_day`.
#}
{% macro first_day_summary(concept, by, columns, statistics=['min', 'max'], window=none) -%}
select
    stays.subject_id,
    stays.stay_id
    {%- for column in columns %}
        {%- set stem, name = (column, column) if column is string else column %}
        {%- for statistic in statistics %},
    {{ icu_concepts.aggregate(statistic, 'measured.' ~ name) }} as {{ stem }}_{{ statistic }}
        {%- endfor %}
    {%- endfor %}
from {{ ref('stg_icustays') }} as stays
left join {{ concept }} as measured
    on stays.{{ by }} = measured.{{ by }} and {{ (window or icu_concepts.in_first_day)('measured.charttime') }}
group by stays.subject_id, stays.stay_id
{%- endmacro %}

{% macro end_of_first_day(intime='stays.intime') -%}
    {{ icu_concepts.add_hours(intime, icu_concepts.first_day_window().hours_after) }}
{%- endmacro %}

{# The `_min` and `_max` columns of some quantities in a first-day table. #}
{% macro extremes_of(table, quantities) -%}
    {% for quantity in quantities %}{{ table }}.{{ quantity }}_min, {{ table }}.{{ quantity }}_max{{ ', ' if not loop.last }}{% endfor %}
{%- endmacro %}

{# When a score stops reading blood gases. #}
{% macro end_of_scored_gases(window) -%}
    {{ {'whole_stay': 'stays.outtime', 'first_day': 'least(stays.outtime, ' ~ icu_concepts.end_of_first_day() ~ ')'}[window] }}
{%- endmacro %}
