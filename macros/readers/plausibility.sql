{# Whether a value lies within the limits of its quantity in the seed `plausible_limits`. #}
{% macro within_plausible_limits(quantity, value) -%}
    {%- set limits = ' from ' ~ ref('plausible_limits') ~ " as limits where limits.quantity = '" ~ quantity ~ "')" -%}
    {{ value }} between (select min(limits.at_least){{ limits }} and (select max(limits.at_most){{ limits }}
{%- endmacro %}

{# Whether a value lies within the range of a variable in the seed `variables`. #}
{% macro is_valid_as(variable, value) -%}
    {%- set rows = ' from ' ~ ref('variables') ~ " as listed where listed.variable = '" ~ variable ~ "')" -%}
    {{ value }} between (select min(listed.low){{ rows }} and (select max(listed.high){{ rows }}
{%- endmacro %}

{# The peers believe any value. #}
{% macro is_plausible(quantity, value) -%}
    ({{ 'true or ' if icu_concepts.option('implausible_values') == 'believed' }}{{ icu_concepts.within_plausible_limits(quantity, value) }})
{%- endmacro %}

{#
    The values that some concept rejects, from `counted` events: one row for each `item` and `valuenum`, with the
    number of `charted_rows`. A concept rejects a value if none of its ranges for the item takes it.
    `concepts` ends a condition on the seed's concept. For those that are `numeric`, a row without a number is unreadable.
#}
{% macro rejected_values(source_table, counted, items, options, on, label='items.label', concepts=none, numeric=[]) -%}
    select '{{ source_table }}' as source_table, item, min(item_label) as label, min(reason) as reason, max(charted_rows) as charted_rows
    from (
        select
            item, valuenum, min(item_label) as item_label, max(charted_rows) as charted_rows,
            case
                when valuenum is null then 'unreadable'
                when bool_or(is_implausible) then 'implausible'
                else 'outside the valid range'
            end as reason
        from ({{ icu_concepts.item_readings(
            counted, items, none, options + ['implausible_values'], on, ['items.concept', label ~ ' as item_label']
        ) }}) as readings
        where (valuenum is not null{% if numeric %} or concept in ({{ icu_concepts.literals(numeric) }}){% endif %})
        {%- if concepts %} and concept {{ concepts }}{% endif %}
        group by item, valuenum, concept, measure
        having count(reading) = 0
    ) as by_concept
    group by item, valuenum
{%- endmacro %}
