{#
    The rows of a concept's items, each with the `measure` that the seed gives its item and its `reading`: the value
    in the measure's unit, or NULL outside the valid range. Ranges apply to the value as charted. `options` are those
    that the concept's seed rows depend on; with `implausible_values` among them, the plausible limits apply too.
    No measure reaches 1,000,000,000. Such a value is never valid, because sums and roundings could not hold it.
#}
{% macro item_readings(events, items, concept, options, on='events.itemid = items.itemid', further_columns=[]) -%}
    {#- The seed is a parent under every option. -#}
    {%- set limits = ref('plausible_limits') if 'implausible_values' in options else none -%}
    {%- set has_limits = limits is not none and icu_concepts.option('implausible_values') == 'rejected' -%}
    select
        events.*,
        {%- for column in further_columns %}
        {{ column }},
        {%- endfor %}
        items.measure,
        coalesce(events.valuenum <= items.above or events.valuenum < items.at_least, false) as is_too_low,
        {%- if has_limits %}
        coalesce(events.valuenum < items.plausible_from or events.valuenum > items.plausible_to, false) as is_implausible,
        {%- else %}
        false as is_implausible,
        {%- endif %}
        case
            when abs(events.valuenum) >= 1000000000 then null
            when events.valuenum <= items.above or events.valuenum < items.at_least then null
            when events.valuenum >= items.below or events.valuenum > items.at_most then null
            {%- if has_limits %}
            when events.valuenum < items.plausible_from or events.valuenum > items.plausible_to then null
            {%- endif %}
            else (events.valuenum - coalesce(items.subtract, 0)) * coalesce(items.multiply_by, 1) / coalesce(items.divide_by, 1)
        end as reading
    from {{ events }} as events
    {%- if has_limits %}
    inner join (
        select listed.*, limits.at_least as plausible_from, limits.at_most as plausible_to
        from {{ items }} as listed
        left join {{ limits }} as limits on listed.measure = limits.measure
    ) as items on {{ on }}
    {%- else %}
    inner join {{ items }} as items on {{ on }}
    {%- endif %}
    where {% if concept %}items.concept = '{{ concept }}' and {% endif %}{{ icu_concepts.in_force('items', options) }}
{%- endmacro %}

{#
    An item seed, for a from clause, with the rows that the seed `variables` has for some `variables` in a source `table`.
    They become measures of the `concept`, which then shares the study tables' items and range. They must need no conversion.
#}
{% macro with_variables(items, table, concept, variables) -%}
    {%- if not variables %}{{ return(items) }}{% endif -%}
    {%- set has_ids = table.endswith('events') -%}
    (
        select
            concept, measure, {{ 'itemid, ' if has_ids }}label,
            above, at_least, at_most, below, subtract, multiply_by, divide_by, only_with
        from {{ items }}
        union all
        select
            '{{ concept }}', listed.variable, {{ icu_concepts.item_key('listed', table) }}, {{ 'listed.label, ' if has_ids }}
            null, listed.low, listed.high, null, null, null, null, null
        from {{ ref('variables') }} as listed
        where listed.{{ adapter.quote('table') }} = '{{ table }}' and listed.variable in ({{ icu_concepts.literals(variables) }})
    )
{%- endmacro %}

{% macro chart_readings(concept, options=[], variables=[]) -%}
    {%- set items = icu_concepts.with_variables(ref('chart_items'), 'chartevents', concept, variables) -%}
    {{ icu_concepts.item_readings(ref('stg_chartevents'), items, concept, options) }}
{%- endmacro %}

{% macro reads_text(options) %}
    {{ return('results_as_text' in options and icu_concepts.option('results_as_text') == 'read') }}
{% endmacro %}

{# For a from clause. With `results_as_text` among the `options`, a result beyond the assay's range has a `valuenum`. #}
{% macro lab_results(options) -%}
    (
        select
            subject_id, hadm_id, specimen_id, itemid, charttime, storetime, value, is_haemolysed,
            {{ 'coalesce(beyond_limit, valuenum) as valuenum' if icu_concepts.reads_text(options) else 'valuenum' }}
        from {{ ref('stg_labevents') }}
    )
{%- endmacro %}

{% macro lab_readings(concept, options=[]) -%}
    {{ icu_concepts.item_readings(icu_concepts.lab_results(options), ref('lab_items'), concept, options) }}
{%- endmacro %}

{#
    One row per specimen, with the largest valid result of each analyte. A result without a number, or below its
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
