{#
    The rows of the seed `variables` and the user's own, for a from clause. Given a `table`, own rows of others are left
    out, so that a change to those outdates nothing here.
#}
{% macro variable_rows(table=none) -%}
    {%- set columns = icu_concepts.variable_columns() -%}
    (
        select
            {% for name, (alias, _) in columns.items() %}{{ adapter.quote(name) }} as {{ alias }}, {% endfor %}0 as is_own
        from {{ ref('variables') }}
        {%- for row in icu_concepts.own_variables() if table in (none, row['table']) %}
        union all
        select {% for name, (_, kind) in columns.items() %}{{ icu_concepts.own_cell(row[name], kind) }}, {% endfor %}1
        {%- endfor %}
    )
{%- endmacro %}

{#
    The variables' items in a source table, as a query for its staging, with the `itemid`s of any seeds that follow
    the table. Only a new item makes the file be read again.
#}
{% macro variable_items(table) -%}
    {%- set has_ids = table.endswith('events') -%}
    select {{ icu_concepts.item_key('items', table) }} from {{ ref('variables') }} as items where items.{{ adapter.quote('table') }} = '{{ table }}'
    {%- for item in icu_concepts.own_variables() | selectattr('table', 'eq', table) | map(attribute='item') | unique | sort %}
    union all select {{ item | int if has_ids else icu_concepts.literal(item) }}
    {%- endfor %}
    {{- ' union all ' ~ icu_concepts.itemids_in(*varargs) if varargs }}
{%- endmacro %}

{# The item as the source table has it. MIMIC-IV's are numbers, and an engine may cast before it filters. #}
{% macro item_key(items, table) -%}
    {{ 'cast(' ~ icu_concepts.captured(items ~ '.item', '^([0-9]{1,9})$') ~ ' as integer)' if table.endswith('events') else items ~ '.item' }}
{%- endmacro %}

{#
    The `events` of a source table that a variable reads. Each has an `item`, a `raw` number and a `qualifier`: its
    specimen or unit. It gains its `variable` and `priority`, and its `value` in the variable's unit, with the `low` and
    `high` of that. An event without a number, or of another specimen or unit, is kept once with a NULL value, to be counted.
#}
{% macro variable_readings(table, events) -%}
    select
        judged.*,
        case
            when not meets_condition then null
            when addend = 0 and factor = 1 then raw
            {#- Or else 0.55 would be 55.00000000000001%. #}
            else {{ icu_concepts.as_double(icu_concepts.as_decimal('(raw + addend) * factor', 9)) }}
        end as value
    from (
        select
            events.*, items.variable, items.priority, items.low, items.high, items.addend, items.factor, items.test,
            items.is_sole_condition,
            case
                when items.test in ('specimen', 'unit') then coalesce(events.qualifier, '') = items.word
                when items.test = 'unit_not' then coalesce(events.qualifier, '') <> items.word
                when items.test = 'unit_starts' then position(items.word in coalesce(events.qualifier, '')) = 1
                else true
            end as meets_condition
        from {{ events }} as events
        inner join (
            select
                listed.*,
                {{ icu_concepts.item_key('listed', table) }} as item_key,
                {{ icu_concepts.captured('only_if', '^([a-z_]+):') }} as test,
                coalesce({{ icu_concepts.captured('only_if', '^[a-z_]+:(.*)$') }}, '') as word,
                row_number() over (partition by variable, item order by raw_from nulls first, only_if nulls first) = 1 as is_first,
                min(coalesce(only_if, '')) over (partition by variable, item)
                = max(coalesce(only_if, '')) over (partition by variable, item) as is_sole_condition
            from {{ icu_concepts.variable_rows(table) }} as listed
            where listed.source_table = '{{ table }}'
        ) as items on events.item = items.item_key
        {#- An item can have a row for each range. An event without a number is in none, so it takes the first. #}
        where case
            when events.raw is null then items.is_first
            else coalesce(events.raw >= items.raw_from, true) and coalesce(events.raw < items.raw_below, true)
        end
    ) as judged
    {#- Where an item's rows have different conditions, failing one rejects nothing: another row may take the event. #}
    where meets_condition or is_sole_condition or raw is null
{%- endmacro %}

{# One row for each variable, with its `unit`, `low` and `high`, for a from clause. A user's rows cannot change ours. #}
{% macro variable_limits() -%}
    (
        select variable, unit, low, high
        from (
            select *, row_number() over (partition by variable order by is_own, low, high, unit) as nth from {{ ref('study_variables') }}
        ) as listed
        where nth = 1
    )
{%- endmacro %}

{# The databases' `readings` and those that are derived from them, each with its variable's `unit`, `low` and `high`. #}
{% macro all_readings(readings) -%}
    select readings.*, limits.unit, limits.low, limits.high
    from ({{ readings }} union all select * from {{ ref('derived_readings') }}) as readings
    inner join {{ icu_concepts.variable_limits() }} as limits on readings.variable = limits.variable
{%- endmacro %}
