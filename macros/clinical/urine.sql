{#
    A loose window holds the rows at most `reach` hours back, since its first row covers the time before it.
    mimic-code counts clock hours in the shorter two, and so reaches up to 59 minutes further. An exact window holds
    the rows less than its `hours` back.
#}
{% macro urine_windows(short_counting='clock') %}
    {{ return({
        'loose': [
            {'hours': 6, 'reach': 5, 'counting': short_counting},
            {'hours': 12, 'reach': 11, 'counting': short_counting},
            {'hours': 24, 'reach': 23, 'counting': 'elapsed'},
        ],
        'exact': [
            {'hours': 6, 'reach': 6, 'counting': 'exact'},
            {'hours': 12, 'reach': 12, 'counting': 'exact'},
            {'hours': 24, 'reach': 24, 'counting': 'exact'},
        ],
    }[icu_concepts.option('urine_windows')]) }}
{% endmacro %}

{% macro urine_rate_rules() %}
    {{ return({
        'monitoring_margin_months': 1,
        'rate_decimals': 4,
        'hours_decimals': 2,
        'clock_hours_decimals': 6,
        'irrigant_stays_hours': 24,
    }) }}
{% endmacro %}

{#
    The urine in each return from bladder irrigation: its volume less what went in since the return before, and never
    below 0. `entries` have a `volume`, and the `measure` irrigant_in or irrigant_out.
#}
{% macro net_irrigation(entries) -%}
    {%- set long_ago = icu_concepts.add_hours('returned.charttime', -icu_concepts.urine_rate_rules().irrigant_stays_hours) -%}
    select
        returned.stay_id,
        returned.charttime,
        greatest(returned.volume - coalesce({{ icu_concepts.exact_sum('abs(instilled.volume)') }}, 0), 0) as volume
    from (
        select
            stay_id, charttime, {{ icu_concepts.exact_sum('volume') }} as volume,
            lag(charttime) over (partition by stay_id order by charttime) as previous_time
        from {{ entries }}
        where measure = 'irrigant_out' and volume >= 0
        group by stay_id, charttime
    ) as returned
    left join {{ entries }} as instilled
        on returned.stay_id = instilled.stay_id and instilled.measure = 'irrigant_in'
        and instilled.charttime > greatest(returned.previous_time, {{ long_ago }}) and instilled.charttime <= returned.charttime
    group by returned.stay_id, returned.charttime, returned.volume
{%- endmacro %}
