{# mimic-code keeps negative volumes of urine. #}
{% macro quirk_negative_urine() -%}
    {{ "or rejection = 'negative'" if icu_concepts.option('negative_urine') == 'kept' }}
{%- endmacro %}

{# The peers believe a volume of urine however large it is, and let an entry without a volume cover its time. #}
{% macro quirk_implausible_values__urine() -%}
    {{ "or rejection <> 'negative'" if icu_concepts.option('implausible_values') == 'believed' }}
{%- endmacro %}

{# mimic-code takes rates of urine that was charted before ICU entry or after exit. #}
{% macro quirk_outside_stay__urine() -%}
    {{ 'or true' if icu_concepts.option('outside_stay') == 'counted' }}
{%- endmacro %}

{# In mimic-code a stay's first collection of urine can begin before ICU entry. #}
{% macro quirk_outside_stay__first_collection(not_before_entry) -%}
    {{ 'starts.starttime' if icu_concepts.option('outside_stay') == 'counted' else not_before_entry }}
{%- endmacro %}

{# In mimic-code one volume of urine covers any gap in charting, however long. #}
{% macro quirk_urine_gaps(follows_gap) -%}
    {{ 'false' if icu_concepts.option('urine_gaps') == 'spanned' else follows_gap }}
{%- endmacro %}

{# mimic-code scores the first day's urine as charted, however short the stay. #}
{% macro quirk_part_day_urine(scaled) -%}
    {{ 'volume' if icu_concepts.option('part_day_urine') == 'as_charted' else scaled }}
{%- endmacro %}

{# In mimic-code the first day's urine goes on after ICU exit. #}
{% macro quirk_part_day_urine__end(day_end_or_exit) -%}
    {{ 'days.window_end' if icu_concepts.option('part_day_urine') == 'as_charted' else day_end_or_exit }}
{%- endmacro %}

{# How many hours back each of mimic-code's urine windows reaches, the far end included. #}
{% macro loose_urine_reach() %}
    {{ return({6: 5, 12: 11, 24: 23}) }}
{% endmacro %}

{#
    mimic-code counts its two shorter windows in clock hours, so they reach up to 59 minutes further than the longest
    does. It counts a collection in clock minutes, and rounds the hours covered. Reads `collections`.
#}
{% macro quirk_urine_windows(windows) -%}
    {%- if icu_concepts.option('urine_windows') == 'exact' -%}
        {{ windows }}
    {%- else -%}
        {%- set reach = icu_concepts.loose_urine_reach() -%}
(
    select
        stay_id,
        charttime,
        weight,
        uo
        {%- for hours in reach %},
        {{ icu_concepts.as_double('volume_' ~ hours) }} as volume_{{ hours }},
        {{ icu_concepts.as_double(icu_concepts.rounded(icu_concepts.as_double('minutes_' ~ hours) ~ ' / 60', 6)) }}
            as hours_{{ hours }},
        0 as rejected_{{ hours }}
        {%- endfor %}
    from (
        select
            stay_id,
            charttime,
            weight,
            uo
            {%- for column, name in [('volume', 'volume'), ('clock_minutes', 'minutes')] %},
            {%- for hours in (6, 12) %}
            coalesce(
                sum({{ column }}) over earlier_{{ hours }} + sum({{ column }}) over this_hour,
                sum({{ column }}) over earlier_{{ hours }},
                sum({{ column }}) over this_hour
            ) as {{ name }}_{{ hours }},
            {%- endfor %}
            sum({{ column }}) over last_day as {{ name }}_24
            {%- endfor %}
        from (
            select
                *,
                {{ icu_concepts.clock_number('hour', 'charttime') }} as clock_hour,
                {{ icu_concepts.boundaries('minute', 'collected_from', 'charttime') }}
                    as clock_minutes
            from collections
        ) as clocked
        window
            this_hour as (partition by stay_id, clock_hour order by charttime),
            earlier_6 as (partition by stay_id order by clock_hour range between {{ reach[6] }} preceding and 1 preceding),
            earlier_12 as (partition by stay_id order by clock_hour range between {{ reach[12] }} preceding and 1 preceding),
            last_day as (
                partition by stay_id order by charttime
                range between interval '{{ reach[24] * 3600 }}' second preceding and current row
            )
    ) as sums
) as loose_windows
    {%- endif -%}
{%- endmacro %}

{# mimic-code's KDIGO windows include their far end, so hourly charting puts 7 volumes in the 6-hour one. #}
{% macro quirk_urine_windows__kdigo(seconds) -%}
    {{ seconds + 1 if icu_concepts.option('urine_windows') == 'loose' else seconds }}
{%- endmacro %}

{% macro sparse_urine_hours() %}{{ return(12) }}{% endmacro %}

{# mimic-code gives no 6-hour rate where a gap in charting makes the window cover too many hours. #}
{% macro quirk_sparse_urine__kdigo(is_covered) -%}
    {{ is_covered }}
    {%- if icu_concepts.option('sparse_urine') == 'unscored' %} and hours_6 < {{ icu_concepts.sparse_urine_hours() }}{% endif -%}
{%- endmacro %}

{% macro m4bench_urine_rate_decimals() %}{{ return(3) }}{% endmacro %}

{# M4Bench's KDIGO urine rates pass through fewer decimals. #}
{% macro quirk_aki_urine_rate_precision(rate) -%}
    {%- if icu_concepts.option('aki_urine_rate_precision') == '3_decimals' -%}
        {{ icu_concepts.as_decimal(rate, icu_concepts.m4bench_urine_rate_decimals()) }}
    {%- else -%}
        {{ rate }}
    {%- endif -%}
{%- endmacro %}

{# M4Bench does not round the hours that those rates divide by. Reads `totals`. #}
{% macro quirk_aki_urine_rate_precision__hours(covered) -%}
    {%- if icu_concepts.option('aki_urine_rate_precision') == '3_decimals' -%}
(
    select *, unrounded_hours_6 as hours_6, unrounded_hours_12 as hours_12, unrounded_hours_24 as hours_24
    from totals
) as unrounded
    {%- else -%}
        {{ covered }}
    {%- endif -%}
{%- endmacro %}

{# eicu-code misses some labels of urine, and adds counts of unmeasured urine as if they were volumes. #}
{% macro quirk_alternate_items__urine(kinds) -%}
    {{ "'volume', 'unmeasured'" if icu_concepts.option('alternate_items') == 'left_out' else kinds }}
{%- endmacro %}
