{# KDIGO 2012. Creatinine is in mg/dL, urine in mL/kg/h. #}
{% macro kdigo_rules() %}
    {{ return({
        'recent_hours': 48,
        'baseline_days': 7,
        'rise': 0.3,
        'ratio_for_stage': {1: 1.5, 2: 2.0, 3: 3.0},
        'high_creatinine': 4,
        'low_baseline': 3.7,
        'urine_bands': [
            [3, 'uo_rt_24hr', '<', 0.3], [3, 'uo_rt_12hr', '=', 0], [2, 'uo_rt_12hr', '<', 0.5], [1, 'uo_rt_6hr', '<', 0.5],
        ],
        'urine_windows': [{'hours': 6, 'covers_below': 12}, {'hours': 12}, {'hours': 24}],
        'first_collection_hours': 1,
        'urine_staged_after_hours': 6,
        'dialysis_stage': 3,
        'smoothing_hours': 6,
    }) }}
{% endmacro %}

{# How the urine rates are rounded, and the hours that they divide by. #}
{% macro kdigo_rate_decimals() %}
    {{ return({
        '3_decimals': {'places': 4, 'via': 3, 'hours': none},
        '4_decimals': {'places': 4, 'via': 9, 'hours': 6},
    }[icu_concepts.option('aki_urine_rate_precision')]) }}
{% endmacro %}

{# The lowest creatinine of the stay in the hours before this row's. #}
{% macro lowest_creatinine_before(hours, within='stay_id') -%}
    min(creat) over (
        partition by {{ within }} order by charttime
        range between interval '{{ hours * 3600 }}' second preceding and interval '1' second preceding
    )
{%- endmacro %}

{% macro creatinine_baselines() -%}
    {%- set rules = icu_concepts.kdigo_rules() -%}
    {{ icu_concepts.lowest_creatinine_before(rules.recent_hours) }} as creat_low_past_48hr,
    {{ icu_concepts.lowest_creatinine_before(24 * rules.baseline_days) }} as creat_low_past_7day
{%- endmacro %}

{% macro in_kdigo_window(time) -%}
    {{ time }} between {{ icu_concepts.add_hours('stays.intime', -24 * icu_concepts.kdigo_rules().baseline_days) }} and stays.outtime
{%- endmacro %}

{% macro kdigo_creatinine_stage() -%}
    {%- set rules = icu_concepts.kdigo_rules() -%}
    {%- set creat, reaches = icu_concepts.comparable('creat'), {} -%}
    {%- set has_risen = creat ~ ' >= ' ~ icu_concepts.comparable('creat_low_past_48hr + ' ~ rules.rise) -%}
    {%- for stage, ratio in rules.ratio_for_stage.items() -%}
        {%- do reaches.update({stage: creat ~ ' >= ' ~ icu_concepts.comparable('creat_low_past_7day * ' ~ ratio)}) -%}
    {%- endfor -%}
    {%- set is_recent = {
        'acute_rise': has_risen, 'low_baseline': 'creat_low_past_48hr <= ' ~ rules.low_baseline,
    }[icu_concepts.option('aki_high_creatinine_needs')] -%}
    case
        when {{ reaches[3] }} then 3
        when {{ creat }} >= {{ rules.high_creatinine }} and ({{ is_recent }} or {{ reaches[1] }}) then 3
        when {{ reaches[2] }} then 2
        when {{ has_risen }} or {{ reaches[1] }} then 1
        when creat is not null then 0
    end
{%- endmacro %}

{% macro kdigo_urine_stage(hours_in_icu) -%}
    {%- set rules = icu_concepts.kdigo_rules() -%}
    case
        when uo_rt_6hr is null then null
        when {{ hours_in_icu }} <= {{ rules.urine_staged_after_hours }} then 0
        else {{ icu_concepts.band_points(rules.urine_bands) }}
    end
{%- endmacro %}

{#
    Volume, rate and hours covered for each window, from urine with `stay_id`, `charttime`, `weight` and `urineoutput`.
    Both ends of a loose window count, so hourly charting puts 7 rows in the 6-hour one. Where every hour must lie
    below the limit, the rate is that of the window's fastest collection.
#}
{% macro kdigo_urine_rates(urine) -%}
{%- set rules = icu_concepts.kdigo_rules() -%}
{%- set decimals = icu_concepts.kdigo_rate_decimals() -%}
{%- set counting = {'loose': 'elapsed', 'exact': 'exact'}[icu_concepts.option('urine_windows')] -%}
{%- set by_fastest = icu_concepts.option('oliguria') == 'every_hour' -%}
{%- set has_longest_cover = icu_concepts.option('sparse_urine') == 'unscored' -%}
select
    stay_id,
    charttime,
    weight
    {%- for window in rules.urine_windows %},
    volume_{{ window.hours }} as urineoutput_{{ window.hours }}hr
    {%- endfor %}
    {%- for window in rules.urine_windows %},
    {%- set hours = icu_concepts.rounded('hours_' ~ window.hours, decimals.hours) if decimals.hours else 'hours_' ~ window.hours %}
    {%- set volume = 'fastest_' ~ window.hours ~ ' * ' ~ hours if by_fastest else 'volume_' ~ window.hours %}
    {%- set rate = icu_concepts.urine_rate(volume, 'weight', hours, window) %}
    {{ icu_concepts.rounded(
        'case when ' ~ hours ~ ' < ' ~ window.covers_below ~ ' then ' ~ rate ~ ' end'
            if has_longest_cover and 'covers_below' in window else rate,
        decimals.places, decimals.via
    ) }} as uo_rt_{{ window.hours }}hr
    {%- endfor %}
    {%- for window in rules.urine_windows %},
    {{ icu_concepts.rounded('hours_' ~ window.hours, 6) }} as uo_tm_{{ window.hours }}hr
    {%- endfor %}
from (
    select
        stay_id,
        charttime,
        weight
        {%- for window in rules.urine_windows %},
        {%- set frame = {'counting': counting, 'reach': window.hours} %}
        {%- if by_fastest %}
        max(urineoutput * 3600 / nullif(seconds, 0)) over ({{ icu_concepts.urine_window_frame(frame) }}) as fastest_{{ window.hours }},
        {%- endif %}
        {{ icu_concepts.urine_window_sum('urineoutput', frame) }} as volume_{{ window.hours }},
        {{ icu_concepts.urine_window_sum('seconds', frame) }} / 3600 as hours_{{ window.hours }}
        {%- endfor %}
    from (
        select
            *,
            coalesce(
                {{ icu_concepts.elapsed('second', 'lag(charttime) over (partition by stay_id order by charttime)', 'charttime') }},
                {{ rules.first_collection_hours * 3600 }}
            ) as seconds
        from {{ urine }}
    ) as collections
) as windows
{%- endmacro %}

{# Each time of a stay at which there is a creatinine, a urine rate or dialysis, with its stage by each criterion. #}
{% macro kdigo_stages(stays, creatinine, urine, dialysis) -%}
select
    stays.*,
    times.charttime,
    creatinine.creat_low_past_7day,
    creatinine.creat_low_past_48hr,
    creatinine.creat,
    {{ icu_concepts.kdigo_creatinine_stage() }} as aki_stage_creat,
    urine.uo_rt_6hr,
    urine.uo_rt_12hr,
    urine.uo_rt_24hr,
    {{ icu_concepts.kdigo_urine_stage(icu_concepts.elapsed('hour', 'stays.intime', 'times.charttime')) }} as aki_stage_uo,
    case when dialysis.stay_id is not null then {{ icu_concepts.kdigo_rules().dialysis_stage }} end as aki_stage_crrt
from {{ stays }} as stays
inner join (
    select stay_id, charttime from {{ creatinine }}
    union distinct select stay_id, charttime from {{ urine }}
    union distinct select stay_id, charttime from {{ dialysis }}
) as times on stays.stay_id = times.stay_id
left join {{ creatinine }} as creatinine on times.stay_id = creatinine.stay_id and times.charttime = creatinine.charttime
left join {{ urine }} as urine on times.stay_id = urine.stay_id and times.charttime = urine.charttime
left join {{ dialysis }} as dialysis on times.stay_id = dialysis.stay_id and times.charttime = dialysis.charttime
{%- endmacro %}

{# The criteria of `kdigo_stages`, their highest stage, and the highest of that over the last hours. #}
{% macro kdigo_stage_columns(smooth_within) -%}
    {%- set stage = 'greatest(aki_stage_creat, aki_stage_uo, aki_stage_crrt, 0)' -%}
    creat_low_past_7day, creat_low_past_48hr, creat, aki_stage_creat,
    uo_rt_6hr, uo_rt_12hr, uo_rt_24hr, aki_stage_uo, aki_stage_crrt,
    {{ stage }} as aki_stage,
    max({{ stage }}) over (
        partition by {{ smooth_within }} order by {{ icu_concepts.boundaries('second', 'intime', 'charttime') }} nulls first
        range between {{ icu_concepts.kdigo_rules().smoothing_hours * 3600 }} preceding and current row
    ) as aki_stage_smoothed
{%- endmacro %}
