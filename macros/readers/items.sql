{#
    The rows of a concept's items, each with the `measure` that the seed gives its item and its `reading`: the value
    in the measure's unit, or NULL outside the valid range. Ranges apply to the value as charted. `options` are those
    that the concept's seed rows depend on; with `implausible_values` among them, the plausible limits apply too.
#}
{% macro item_readings(events, items, concept, options, on='events.itemid = items.itemid', further_columns=[]) -%}
    {%- set is_too_low = 'coalesce(events.valuenum <= items.above or events.valuenum < items.at_least, false)' -%}
    {%- set is_too_high = 'coalesce(events.valuenum >= items.below or events.valuenum > items.at_most, false)' -%}
    {%- set has_limits = 'implausible_values' in options -%}
    {%- set is_implausible = 'coalesce(events.valuenum < items.plausible_from or events.valuenum > items.plausible_to, false)'
        if has_limits else 'false' -%}
    select
        events.*,
        {%- for column in further_columns %} {{ column }},{% endfor %}
        items.measure,
        {{ is_too_low }} as is_too_low,
        {{ is_implausible }} as is_implausible,
        case when not {{ is_too_low }} and not {{ is_too_high }} and not {{ is_implausible }} then
            (events.valuenum - coalesce(items.subtract, 0)) * coalesce(items.multiply_by, 1) / coalesce(items.divide_by, 1)
        end as reading
    from {{ events }} as events
    inner join {{ icu_concepts.with_plausible_limits(items) if has_limits else items }} as items on {{ on }}
    where {% if concept %}items.concept = '{{ concept }}' and {% endif %}{{ icu_concepts.in_force('items', options) }}
{%- endmacro %}

{% macro with_plausible_limits(items) -%}
    (
        select listed.*, limits.at_least as plausible_from, limits.at_most as plausible_to
        from {{ items }} as listed
        left join {{ ref('plausible_limits') }} as limits
            on listed.measure = limits.measure and {{ icu_concepts.option_is('implausible_values', 'rejected') }}
    )
{%- endmacro %}

{% macro chart_readings(concept, options=[]) -%}
    {{ icu_concepts.item_readings(ref('stg_chartevents'), ref('chart_items'), concept, options) }}
{%- endmacro %}

{% macro lab_readings(concept, options=[]) -%}
    {{ icu_concepts.item_readings(ref('stg_labevents'), ref('lab_items'), concept, options) }}
{%- endmacro %}

{#
    One row per specimen, with the largest valid result of each analyte. A result that is only text, or below its
    range, makes no row; one above its range leaves its column NULL.
#}
{% macro lab_panel(concept, analytes, options=[]) -%}
select
    max(subject_id) as subject_id,
    max(hadm_id) as hadm_id,
    max(charttime) as charttime,
    specimen_id
    {%- for analyte in analytes %},
    max(reading) filter (where measure = '{{ analyte }}') as {{ analyte }}
    {%- endfor %}
from ({{ icu_concepts.lab_readings(concept, options) }}) as results
where valuenum is not null and not is_too_low
group by specimen_id
{%- endmacro %}
