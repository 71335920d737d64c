{#
    The rows of the seed `variables` and the user's own, for a from clause. The seed's names that SQL reserves are
    changed: `database` to `source`, `table` to `source_table`, `condition` to `only_if` and `offset` to `addend`.
#}
{% macro variable_rows() -%}
    (
        select
            variable, unit, low, high, loinc, yaib, {{ adapter.quote('database') }} as source, {{ adapter.quote('table') }} as source_table,
            item, label, source_unit, raw_from, raw_below, {{ adapter.quote('condition') }} as only_if, {{ adapter.quote('offset') }} as addend,
            factor, priority, note, 0 as is_own
        from {{ ref('variables') }}
    )
{%- endmacro %}

{# The ids of the variables' items in a table of MIMIC-IV, and those of any further seeds, as a query. #}
{% macro variable_itemids(table) -%}
    select {{ icu_concepts.itemid_of('items') }} from {{ icu_concepts.variable_rows() }} as items where items.source_table = '{{ table }}'
    {{- ' union all ' ~ icu_concepts.itemids_in(*varargs) if varargs }}
{%- endmacro %}

{# Guarded, since an engine may cast before it filters. #}
{% macro itemid_of(items) -%}
    case when {{ items }}.source = 'mimic-iv' and {{ items }}.source_table <> '(derived)' then cast({{ items }}.item as integer) end
{%- endmacro %}

{# The names of the variables' items in a table of eICU, as a query. #}
{% macro variable_labels(table) -%}
    select items.item from {{ icu_concepts.variable_rows() }} as items where items.source_table = '{{ table }}'
{%- endmacro %}

{#
    The `events` of a source table that a variable reads. Each has an `item`, a `raw` number and a `qualifier`: its
    specimen or unit. It gains its `variable` and `priority`, and its `value` in the variable's unit, with the `low` and
    `high` of that. An event without a number, or of another specimen or unit, is kept once with a NULL value, to be counted.
#}
{% macro variable_readings(table, events) -%}
    select judged.*, case when fits then (raw + addend) * factor end as value
    from (
        select
            events.*, items.variable, items.priority, items.low, items.high, items.addend, items.factor, items.test,
            items.is_first, items.is_sole_condition,
            coalesce(events.raw >= items.raw_from, true) and coalesce(events.raw < items.raw_below, true) and events.raw is not null
            and case
                when items.test in ('specimen', 'unit') then coalesce(events.qualifier, '') = items.word
                when items.test = 'unit_not' then coalesce(events.qualifier, '') <> items.word
                when items.test = 'unit_starts' then position(items.word in coalesce(events.qualifier, '')) = 1
                else true
            end as fits,
            coalesce(events.raw >= items.raw_from, true) and coalesce(events.raw < items.raw_below, true) as is_in_range
        from {{ events }} as events
        inner join (
            select
                listed.*,
                {{ icu_concepts.itemid_of('listed') if table.endswith('events') else 'listed.item' }} as item_key,
                {{ icu_concepts.captured('only_if', '^([a-z_]+):') }} as test,
                coalesce({{ icu_concepts.captured('only_if', '^[a-z_]+:(.*)$') }}, '') as word,
                row_number() over (partition by variable, item order by raw_from nulls first, only_if nulls first) = 1 as is_first,
                min(coalesce(only_if, '')) over (partition by variable, item)
                = max(coalesce(only_if, '')) over (partition by variable, item) as is_sole_condition
            from {{ icu_concepts.variable_rows() }} as listed
            where listed.source_table = '{{ table }}'
        ) as items on events.item = items.item_key
    ) as judged
    where fits or case when raw is null then is_first else is_in_range and is_sole_condition end
{%- endmacro %}

{# One row for each variable, with its `unit`, `low` and `high`, for a from clause. #}
{% macro variable_limits() -%}
    (select variable, min(unit) as unit, min(low) as low, min(high) as high from {{ ref('study_variables') }} group by variable)
{%- endmacro %}
