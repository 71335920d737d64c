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

{# The ids of the variables' items in a table of MIMIC-IV, as a query. #}
{% macro variable_itemids(table) -%}
    select {{ icu_concepts.itemid_of('items') }} from {{ icu_concepts.variable_rows() }} as items where items.source_table = '{{ table }}'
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
    The `events` of a source table that a variable reads. Each has an `item` and a `raw` number, and gains its `variable`,
    its `priority` and its `value` in the variable's unit, with the `low` and `high` of that. The model tests `only_if`.
#}
{% macro variable_readings(table, events) -%}
    select events.*, items.variable, items.priority, items.only_if, items.low, items.high, (events.raw + items.addend) * items.factor as value
    from {{ events }} as events
    inner join (
        select listed.*, {{ icu_concepts.itemid_of('listed') if table.endswith('events') else 'listed.item' }} as item_key
        from {{ icu_concepts.variable_rows() }} as listed
        where listed.source_table = '{{ table }}'
    ) as items on events.item = items.item_key
    where events.raw is not null and coalesce(events.raw >= items.raw_from, true) and coalesce(events.raw < items.raw_below, true)
{%- endmacro %}
