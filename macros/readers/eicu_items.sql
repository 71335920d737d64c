{# The nursing rows that a seed lists. An empty `category` or `name` there stands for any. #}
{% macro is_nursing_item() -%}
    events.label = items.label
    and (items.category is null or events.category = items.category)
    and (items.name is null or events.name = items.name)
{%- endmacro %}

{# The number of a row. With `results_as_text` among the `options`, one that is stored as text counts, such as 50%. #}
{% macro eicu_valuenum(options) -%}
    {{ 'coalesce(valuenum, number_in_text) as valuenum' if icu_concepts.reads_text(options) else 'valuenum' }}
{%- endmacro %}

{# For a from clause. #}
{% macro nursing_rows(options) -%}
    (
        select patientunitstayid, chartoffset, entryoffset, category, label, name, value, {{ icu_concepts.eicu_valuenum(options) }}
        from {{ ref('stg_eicu_nursecharting') }}
    )
{%- endmacro %}

{# For a from clause. #}
{% macro eicu_lab_results(options) -%}
    (
        select patientunitstayid, labresultoffset, labresultrevisedoffset, labname, {{ icu_concepts.eicu_valuenum(options) }}
        from {{ ref('stg_eicu_lab') }}
    )
{%- endmacro %}

{% macro nursing_readings(concept, options=[]) -%}
    {{ icu_concepts.item_readings(
        icu_concepts.nursing_rows(options), ref('eicu_nursing_items'), concept, options, on=icu_concepts.is_nursing_item()
    ) }}
{%- endmacro %}

{% macro eicu_lab_readings(concept, options=[]) -%}
    {{ icu_concepts.item_readings(
        icu_concepts.eicu_lab_results(options), ref('eicu_lab_items'), concept, options, on='events.labname = items.labname'
    ) }}
{%- endmacro %}

{# One row per charting and entry time: the mean of each measure's valid values, or the greatest of its texts. #}
{% macro nursing_pivot(concept, measures, texts=[], options=[]) -%}
select
    patientunitstayid,
    chartoffset,
    entryoffset
    {%- for measure in measures %},
    {%- if measure in texts %}
    max(value) filter (where measure = '{{ measure }}') as {{ measure }}
    {%- else %}
    {{ icu_concepts.mean_of(measure) }} as {{ measure }}
    {%- endif %}
    {%- endfor %}
from ({{ icu_concepts.nursing_readings(concept, options) }}) as readings
where valuenum is not null{% if texts %} or (value is not null and measure in ({{ icu_concepts.literals(texts) }})){% endif %}
group by patientunitstayid, chartoffset, entryoffset
{%- endmacro %}

{# One row per draw, with each test's latest revision that is valid and does not contradict itself. #}
{% macro revised_lab_panel(concept, measures, options=[]) -%}
with revisions as (
    select
        patientunitstayid,
        labresultoffset,
        measure,
        max(reading) as reading,
        row_number() over (
            partition by patientunitstayid, labresultoffset, labname order by labresultrevisedoffset desc nulls last
        ) as recency
    from ({{ icu_concepts.eicu_lab_readings(concept, options) }}) as results
    {{ icu_concepts.quirk_lone_items__revision() }}
    group by patientunitstayid, labresultoffset, labname, measure, labresultrevisedoffset
    having min(valuenum) = max(valuenum) and count(results.reading) > 0
)

select
    patientunitstayid,
    labresultoffset as chartoffset
    {%- for measure in measures %},
    max(reading) filter (where measure = '{{ measure }}') as {{ measure }}
    {%- endfor %}
from revisions
where recency = 1
group by patientunitstayid, labresultoffset
{%- endmacro %}

{#
    The rows whose free-text `column` a concept lists in a seed, once for each `measure` that it is listed under.
    The seed's `matching` is `exact`, `like`, or `like_any_case` with a lower-case pattern.
#}
{% macro labelled_rows(table, column, seed, concepts) -%}
    select events.*, matched.measure
    from {{ table }} as events
    inner join (
        select distinct used.wording, listed.measure
        from (select distinct {{ column }} as wording from {{ table }}) as used
        inner join {{ seed }} as listed
            on case listed.matching
                when 'exact' then used.wording = listed.wording
                when 'like' then used.wording like listed.wording
                when 'like_any_case' then lower(used.wording) like listed.wording
            end
        where listed.concept in ({{ icu_concepts.literals([concepts] if concepts is string else concepts) }})
    ) as matched on events.{{ column }} = matched.wording
{%- endmacro %}

{% macro treatments_for(concept) -%}
    {{ icu_concepts.labelled_rows(ref('stg_eicu_treatment'), 'treatmentstring', ref('eicu_treatments'), concept) }}
{%- endmacro %}

{# The rows of respiratory charting that a concept lists, each with its `measure` and, if it is valid, its `reading`. #}
{% macro respiratory_readings(concept, options=[], variables=[]) -%}
    {%- set items = icu_concepts.with_variables(ref('eicu_respiratory_items'), 'respiratoryCharting', concept, variables) -%}
    {{ icu_concepts.item_readings(ref('stg_eicu_respiratorycharting'), items, concept, options, on='events.label = items.label') }}
{%- endmacro %}

{# The filled cells of some columns of a monitors' table, as the events that `variable_readings` takes. #}
{% macro monitor_cells(table, columns) -%}
    {%- for column in columns %}
    select patientunitstayid, observationoffset, '{{ column }}' as item, {{ column }} as raw, '' as qualifier
    from {{ table }} where {{ column }} is not null and observationoffset is not null
    {{ 'union all' if not loop.last }}
    {%- endfor %}
{%- endmacro %}
