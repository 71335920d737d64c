{# Each PaO2/FiO2 of a stay on MIMIC-IV, measured or estimated. #}
{% macro pf_ratios(measured, estimated) -%}
    select stay_id, charttime, pao2fio2ratio, is_ventilated from {{ measured }}
    union all
    select stay_id, charttime, pao2fio2ratio, is_ventilated from {{ estimated }}
{%- endmacro %}

{# The infusions of SOFA's drugs on MIMIC-IV and, by option, the sum of those of one drug while they overlap. #}
{% macro sofa_infusions(tables) -%}
with ordered as (
    {{ icu_concepts.stacked_infusions(icu_concepts.sofa_rules().drugs, tables) }}
),

to_sum as (
    select * from ordered where {{ icu_concepts.option_is('overlapping_infusions', 'summed') }}
),

{{ icu_concepts.infusion_segments('to_sum') }}

select * from ordered
union all
select running.drug, running.stay_id, segments.starttime, segments.endtime, {{ icu_concepts.exact_sum('running.vaso_rate') }} as vaso_rate
from running
inner join segments on running.stay_id = segments.stay_id and running.segment = segments.segment
group by running.drug, running.stay_id, segments.starttime, segments.endtime
having count(*) > 1
{%- endmacro %}

{# Each infusion once for every hour that sees it, with the time that it is `seen_at`. #}
{% macro infusions_by_hour(infusions) -%}
    {%- set hours = {
        'sampled': icu_concepts.boundaries('hour', 'starttime', 'endtime'),
        'whenever_running': 'case when endtime >= starttime then greatest('
            ~ icu_concepts.boundaries('hour', 'starttime', icu_concepts.hour_ending('endtime')) ~ ', 1) else 0 end',
    }[icu_concepts.option('sofa_infusions')] -%}
    select *, least({{ icu_concepts.add_hours("date_trunc('hour', starttime)", 'nth_hour') }}, endtime) as seen_at
    from (select *, {{ icu_concepts.each_integer(1, hours) }} as nth_hour from {{ infusions }}) as hours
{%- endmacro %}

{# When the first day sees an infusion: at its start or, by option, as the window opens if it is running then. #}
{% macro first_seen_at(start, end, intime='stays.intime') -%}
    {%- set opening = icu_concepts.add_hours(intime, -icu_concepts.first_day_window().hours_before) -%}
    case
        when {{ start }} < {{ opening }} and {{ end }} > {{ opening }} and {{ icu_concepts.option_is('sofa_infusions', 'whenever_running') }}
            then {{ opening }}
        else {{ start }}
    end
{%- endmacro %}
