{#
    Intervals with the number of their `run` and its `run_start` and `run_end`. Within a group, a run goes on while
    the gap to the next interval meets the `comparison` with `gap_minutes`.
#}
{% macro in_runs(intervals, within, gap_minutes, comparison='<=') -%}
    {%- set reached = 'max(endtime) over (partition by ' ~ within ~ ' order by starttime, endtime rows between unbounded preceding and 1 preceding)' -%}
    select
        *,
        min(starttime) over (partition by {{ within }}, run) as run_start,
        max(endtime) over (partition by {{ within }}, run) as run_end
    from (
        select *, sum(starts_run) over (partition by {{ within }} order by starttime, endtime) as run
        from (
            select *, case when starttime {{ comparison }} {{ icu_concepts.add_minutes(reached, gap_minutes) }} then 0 else 1 end as starts_run
            from {{ intervals }}
        ) as marked
    ) as numbered
{%- endmacro %}

{# The rows of `infusion_rows` of some drugs, in runs of them all together or, `within` stay and drug, of each. #}
{% macro infusion_runs(drugs, within='stay_id') -%}
    {{ icu_concepts.in_runs(
        '(select * from ' ~ ref('infusion_rows') ~ ' where drug in (' ~ icu_concepts.literals(drugs) ~ ')) as infusions',
        within, icu_concepts.option('infusion_gap_minutes')
    ) }}
{%- endmacro %}

{% macro is_sustained() -%}
    run_end >= {{ icu_concepts.add_minutes('run_start', icu_concepts.option('infusion_min_minutes')) }}
{%- endmacro %}

{% macro sedatives() %}
    {{ return(['sedative', 'dexmedetomidine']) }}
{% endmacro %}

{# The procedures of some concepts in the seed `procedure_items`. #}
{% macro procedures_of(concepts) -%}
    select procedures.stay_id, procedures.starttime, procedures.endtime
    from {{ ref('stg_procedureevents') }} as procedures
    inner join {{ ref('procedure_items') }} as items on procedures.itemid = items.itemid
    where items.concept in ({{ icu_concepts.literals(concepts) }})
{%- endmacro %}
