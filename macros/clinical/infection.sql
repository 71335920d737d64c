{# Entries in the organism columns that are not growth. M4Bench's reference sets aside only the negative one. #}
{% macro culture_rules() %}
    {{ return({'negative_itemid': 90856, 'cancelled_itemid': 90760, 'cancelled_name': 'CANCELLED'}) }}
{% endmacro %}

{# Seymour 2016. Cultures without a time use the same spans in whole days, rounded up. #}
{% macro culture_windows() %}
    {% set before, after = icu_concepts.option('culture_before_hours'), icu_concepts.option('culture_after_hours') %}
    {{ return({
        'hours_before': before, 'hours_after': after,
        'days_before': (before + 23) // 24, 'days_after': (after + 23) // 24,
    }) }}
{% endmacro %}

{#
    Each order with every culture of its patient that lies in the window, and on which `side` of the order.
    One at the very time of the order is after it where `pairs_simultaneous` holds, and otherwise on neither side.
#}
{% macro culture_candidates(orders, cultures, pairs_simultaneous) -%}
{%- set windows = icu_concepts.culture_windows() -%}
with pairs as (
    select
        orders.ab_id,
        cultures.*,
        {{ icu_concepts.elapsed('hour', 'orders.antibiotic_time', 'cultures.charttime') }} as hours_after_order,
        {{ icu_concepts.boundaries('day', 'orders.antibiotic_time', 'cultures.culture_time') }} as days_after_order
    from (
        select *, {{ icu_concepts.each_day(
            icu_concepts.add_hours('antibiotic_time', -24 * windows.days_before),
            icu_concepts.add_hours('antibiotic_time', 24 * windows.days_after)
        ) }} as calendar_day
        from {{ orders }}
    ) as orders
    inner join {{ cultures }} as cultures
        on orders.subject_id = cultures.subject_id and orders.calendar_day = {{ icu_concepts.day_of('cultures.culture_time') }}
)

select
    pairs.*,
    sides.side
from pairs
cross join (values ('before'), ('after')) as sides (side)
where
    case
        when pairs.charttime is null and sides.side = 'before'
            then pairs.days_after_order between -{{ windows.days_before }} and 0
        when pairs.charttime is null and sides.side = 'after'
            then pairs.days_after_order between 0 and {{ windows.days_after }}
        when sides.side = 'before'
            then pairs.hours_after_order >= -{{ windows.hours_before }} and pairs.hours_after_order < 0
        when pairs.hours_after_order = 0 then {{ pairs_simultaneous }}
        when sides.side = 'after'
            then pairs.hours_after_order > 0 and pairs.hours_after_order <= {{ windows.hours_after }}
    end
{%- endmacro %}

{# How the cultures on one side of an order rank, and the candidates' column that says whether one grew anything. #}
{% macro culture_choices() %}
    {{ return({
        'concept': {
            'ranking': ['chartdate', 'charttime nulls last', 'is_positive desc', 'micro_specimen_id'],
            'positive': 'is_positive',
        },
        'reference': {
            'ranking': ['chartdate', 'charttime nulls first', 'micro_specimen_id'],
            'positive': 'is_positive_or_cancelled',
        },
    }) }}
{% endmacro %}

{# The candidates with their `preference`, which is 1 for the first on each side or, by option, only for the nearest. #}
{% macro ranked_cultures(candidates, choice) -%}
    {%- set within, first_by = {
        'culture_first': (', side', []),
        'nearest': ('', ['abs(coalesce(hours_after_order, 24 * days_after_order))', 'side desc']),
    }[icu_concepts.option('culture_pairing')] -%}
    select
        *,
        row_number() over (partition by subject_id, ab_id{{ within }} order by {{ (first_by + choice.ranking) | join(', ') }}) as preference
    from {{ candidates }}
{%- endmacro %}

{# Each antibiotic order with its culture: the preferred one before it, or else the preferred one after it. #}
{% macro pair_cultures(orders, candidates, choice) -%}
{%- set counts_unnamed = icu_concepts.option_is('unnamed_culture', 'counted') -%}
{%- set is_suspected = 'specimen is not null or (culture_time is not null and ' ~ counts_unnamed ~ ')' -%}
with ranked as (
    {{ icu_concepts.ranked_cultures(candidates, choice) }}
),

paired as (
    select
        orders.*,
        earlier.culture_time as earlier_culture_time,
        coalesce(earlier.culture_time, later.culture_time) as culture_time,
        coalesce(earlier.specimen, case when earlier.culture_time is null or not {{ counts_unnamed }} then later.specimen end) as specimen,
        coalesce(earlier.{{ choice.positive }}, later.{{ choice.positive }}) as positive_culture
    from {{ orders }} as orders
    {%- for alias, side in [('earlier', 'before'), ('later', 'after')] %}
    left join (select * from ranked where side = '{{ side }}' and preference = 1) as {{ alias }}
        on orders.subject_id = {{ alias }}.subject_id and orders.ab_id = {{ alias }}.ab_id
    {%- endfor %}
)

select
    subject_id,
    stay_id,
    hadm_id,
    ab_id,
    antibiotic,
    antibiotic_time,
    case when {{ is_suspected }} then 1 else 0 end as suspected_infection,
    case when {{ is_suspected }} then coalesce(earlier_culture_time, antibiotic_time) end as suspected_infection_time,
    culture_time,
    specimen,
    positive_culture
from paired
{%- endmacro %}
