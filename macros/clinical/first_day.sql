{# Hours around ICU entry, both ends included. Leaving the ICU does not shorten the window. #}
{% macro first_day_window() %}
    {{ return({'hours_before': 6, 'hours_after': 24}) }}
{% endmacro %}

{% macro in_first_day(time, intime='stays.intime', look_back=true) -%}
    {%- set window = icu_concepts.first_day_window() -%}
    {{ time }} between {{ icu_concepts.add_hours(intime, -window.hours_before if look_back else 0) }}
        and {{ icu_concepts.add_hours(intime, window.hours_after) }}
{%- endmacro %}

{#
    One row for every stay, with statistics of a concept's first-day rows, matched on the column `by`.
    A column is a name, or a pair of the name in the output and the name in the concept.
#}
{% macro first_day_summary(concept, by, columns, statistics=['min', 'max']) -%}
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
    on stays.{{ by }} = measured.{{ by }} and {{ icu_concepts.in_first_day('measured.charttime') }}
group by stays.subject_id, stays.stay_id
{%- endmacro %}

{# One row for every stay, with its first-day assessment of the lowest GCS total. #}
{% macro worst_first_day_gcs(tie_break) -%}
    select * from (
        select
            stays.subject_id, stays.hadm_id, stays.stay_id,
            gcs.gcs, gcs.gcs_motor, gcs.gcs_verbal, gcs.gcs_eyes, gcs.gcs_unable,
            row_number() over (partition by stays.stay_id order by gcs.gcs, gcs.{{ tie_break }}) as place
        from {{ ref('stg_icustays') }} as stays
        left join {{ ref('gcs') }} as gcs
            on stays.stay_id = gcs.stay_id and {{ icu_concepts.in_first_day('gcs.charttime') }}
    ) as ranked
    where place = 1
{%- endmacro %}
