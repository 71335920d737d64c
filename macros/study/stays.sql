{# The worst kidney stage in the ICU, of the stays in which anything could be staged. A lone creatinine cannot. #}
{% macro worst_kidney_stages(stages, stays) -%}
    select stays.stay_id, max(stages.aki_stage) as aki_stage
    from {{ stays }} as stays
    inner join {{ stages }} as stages on stays.stay_id = stages.stay_id and stages.charttime between stays.intime and stays.outtime
    where coalesce(stages.creat_low_past_7day, stages.aki_stage_uo, stages.aki_stage_crrt) is not null
    group by stays.stay_id
{%- endmacro %}

{# Each stay's ventilation and vasopressors, from invasive `episodes` and from `doses`, whose `dose` is NULL if unknown. #}
{% macro organ_support(episodes, doses, stays) -%}
    {%- set windows = '(select stay_id, intime as starttime, outtime as endtime from ' ~ stays ~ ')' -%}
    {%- set first_days = '(select stay_id, intime as starttime, least(outtime, '
        ~ icu_concepts.end_of_first_day('intime') ~ ') as endtime from ' ~ stays ~ ')' -%}
    {%- set minutes = icu_concepts.option('infusion_min_minutes') -%}
    {%- set given = '(select *, case when dose is null then 1 else 0 end as is_unknown from ' ~ doses ~ ' where coalesce(dose > 0, true))' -%}
    select
        stays.stay_id,
        case when ventilation.stay_id is null then 0 else 1 end as invasive_ventilation,
        coalesce(ventilation.hours_observed, 0) as ventilation_hours,
        case when running.stay_id is null then 0 else 1 end as vasopressor,
        coalesce(running.hours_observed, 0) as vasopressor_hours,
        cast(coalesce(running.peak, 0) as integer) as dose_unknown,
        whole_stay.sustained_peak as peak_dose,
        first_day.sustained_peak as first_day_peak_dose,
        whole_stay.time_weighted_mean as mean_dose
    from {{ stays }} as stays
    {%- for alias, intervals, value, over in [
        ('ventilation', '(select *, 1 as one from ' ~ episodes ~ ')', 'one', windows),
        ('running', given, 'is_unknown', windows),
        ('whole_stay', given, 'dose', windows),
        ('first_day', given, 'dose', first_days),
    ] %}
    left join ({{ icu_concepts.summarise_intervals(intervals, value, over, minutes) }}) as {{ alias }} on stays.stay_id = {{ alias }}.stay_id
    {%- endfor %}
{%- endmacro %}

{# What a hospital of eICU may not have fed, and the table that shows whether it did. #}
{% macro interfaces() %}
    {{ return({
        'hospital_charts_infusions': 'stg_eicu_infusiondrug',
        'hospital_charts_nursing': 'stg_eicu_nursecharting',
        'hospital_charts_urine': 'eicu_urine_entries',
        'hospital_charts_medications': 'stg_eicu_medication',
        'hospital_charts_ventilation': 'stg_eicu_respiratorycharting',
        'hospital_reports_cultures': 'stg_eicu_microlab',
    }) }}
{% endmacro %}
