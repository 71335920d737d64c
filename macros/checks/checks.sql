{#
    The checks that a model's YAML declares under `config.meta`; docs/developing.md lists them. Each is a query for the
    rows that break it, with the columns `broken_check` and `offender`.
#}

{# The YAML of the model that a generic test belongs to. #}
{% macro tested_node() %}{{ return(graph.nodes[model.attached_node]) }}{% endmacro %}

{% macro broken_rows(name, columns, from) -%}
    {%- set text = dbt.type_string() -%}
    select
        {{ icu_concepts.literal(name) }} as broken_check,
        concat_ws(', '{% for column in columns %}, '{{ column }}=' || cast({{ column }} as {{ text }}){% else %}, ''{% endfor %}) as offender
    from {{ from }}
{%- endmacro %}

{% macro key_checks(table, meta) %}
    {% set key = meta.key | join(', ') %}
    {% set required = meta.key | reject('in', meta.get('nullable_key', [])) | list %}
    {{ return([
        icu_concepts.broken_rows('key is unique', meta.key, table ~ ' group by ' ~ key ~ ' having count(*) > 1'),
        icu_concepts.broken_rows('key is present', meta.key, table ~ ' where ' ~ required | join(' is null or ') ~ ' is null'),
    ]) }}
{% endmacro %}

{% macro count_check(name, table, comparison, expected) %}
    {{ return(icu_concepts.broken_rows(name, ['found', 'expected'],
        '(select (select count(*) from ' ~ table ~ ') as found, ' ~ expected ~ ' as expected) as counts'
        ~ ' where not (found ' ~ comparison ~ ' expected)'
    )) }}
{% endmacro %}

{% macro row_count_checks(table, meta) %}
    {% set checks = [] %}
    {% for rule, rows in meta.row_count.items() %}
        {% set comparison = {'one_row_per': '=', 'equals': '=', 'at_most': '<=', 'at_least': '>='}[rule] %}
        {% set name = 'row count ' ~ {'=': 'equals', '<=': 'is at most', '>=': 'is at least'}[comparison] ~ " the parent's" %}
        {% if rule == 'one_row_per' %}
            {% set key = meta.key | join(', ') %}
            {% set both %}
                select * from (
                    with wanted as (select {{ key }} from {{ rows }})
                    {{ icu_concepts.count_check(name, table, comparison, '(select count(*) from wanted)') }}
                    union all
                    {{ icu_concepts.broken_rows(
                        'one row per ' ~ meta.grain, meta.key, '(select * from wanted except select ' ~ key ~ ' from ' ~ table ~ ') as absent'
                    ) }}
                ) as compared
            {% endset %}
            {% do checks.append(both) %}
        {% else %}
            {% do checks.append(icu_concepts.count_check(name, table, comparison, '(select count(*) from ' ~ rows ~ ')')) %}
        {% endif %}
    {% endfor %}
    {{ return(checks) }}
{% endmacro %}

{% macro sequence_check(table, sequence) %}
    {% set column, within = sequence.column, sequence.within | join(', ') %}
    {{ return(icu_concepts.broken_rows(column ~ ' counts up from ' ~ sequence['from'] ~ ' without gaps', sequence.within,
        table ~ ' group by ' ~ within ~ ' having min(' ~ column ~ ') <> ' ~ sequence['from']
        ~ ' or max(' ~ column ~ ') - min(' ~ column ~ ') + 1 <> count(*)'
    )) }}
{% endmacro %}

{# Repeats of one interval are the key's business, not an overlap. #}
{% macro intervals_check(table, intervals) %}
    {% set start, end = intervals.get('start', 'starttime'), intervals.get('end', 'endtime') %}
    {% set within = intervals.within | join(', ') %}
    {% set ordered %}
        (
            select *, lag({{ end }}) over (partition by {{ within }} order by {{ start }}, {{ end }}) as previous_end
            from (select distinct {{ within }}, {{ start }}, {{ end }} from {{ table }}) as intervals
        ) as ordered
        where {{ end }} <= {{ start }} or {{ start }} < previous_end
    {% endset %}
    {{ return(icu_concepts.broken_rows('intervals are in order', intervals.within + [start], ordered)) }}
{% endmacro %}

{# Named conditions on each row. As in a SQL constraint, one that is NULL holds. #}
{% macro row_checks(table, meta, conditions) %}
    {% set checks = [] %}
    {% for name, condition in conditions.items() %}
        {% do checks.append(icu_concepts.broken_rows(name, meta.key, table ~ ' as tested where not (' ~ condition ~ ')')) %}
    {% endfor %}
    {{ return(checks) }}
{% endmacro %}

{# With a third column, `is_error`. #}
{% macro all_broken_rows(errors, warnings, node) %}
    {% set none_broken = [icu_concepts.broken_rows('', [], '(select 1 as one) as nothing where 1 = 0')] if not errors and not warnings else [] %}
    {% set selects = [] %}
    {% for is_error, checks in [('true', errors), ('false', warnings or none_broken)] if checks %}
        {% do selects.append('select *, ' ~ is_error ~ ' as is_error from (\n' ~ checks | join('\nunion all\n') ~ '\n) as broken') %}
    {% endfor %}
    {{ return(icu_concepts.resolved_check(selects | join('\nunion all\n'), node)) }}
{% endmacro %}
