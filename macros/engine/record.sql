{# How the record is kept. By default `meta.built` is changed row by row. #}
{% macro create_record() %}
    {% do adapter.dispatch('create_record', 'icu_concepts')() %}
{% endmacro %}

{% macro default__create_record() %}
    {% do adapter.create_schema(icu_concepts.record_table()) %}
    {% call statement('create_record') %}
        create table if not exists {{ icu_concepts.record_table() }} ({{ icu_concepts.record_columns().items() | map('join', ' ') | join(', ') }})
    {% endcall %}
    {% do adapter.cache_added(icu_concepts.record_table().incorporate(type='table')) %}
{% endmacro %}

{% macro default__recorded_rows(names) %}
    {% set table = icu_concepts.record_table() %}
    {% if adapter.get_relation(table.database, table.schema, table.identifier) is none %}
        {{ return([]) }}
    {% endif %}
    {% set rows = run_query('select * from ' ~ table).rows %}
    {{ return(rows | list if names is none else rows | selectattr('model', 'in', names) | list) }}
{% endmacro %}

{# For a from clause: the record as it now stands, with at least the `row_count` and `conforms_to` of each `model` named. #}
{% macro record_of(names) %}
    {{ return(adapter.dispatch('record_of', 'icu_concepts')(names)) }}
{% endmacro %}

{% macro default__record_of(names) %}{{ return(icu_concepts.record_table()) }}{% endmacro %}

{# Shares the table's transaction, so a killed build cannot part a table from its record. #}
{% macro default__record_entry(entry, parents) %}
    {% set table, types = icu_concepts.record_table(), icu_concepts.record_columns() %}
    delete from {{ table }} where model = {{ icu_concepts.literal(model.name) }};
    {% if entry %}
        insert into {{ table }} (row_count, {{ entry | join(', ') }})
        select
            (select count(*) from {{ this }})
            {%- for name, value in entry.items() %},
                cast({{ icu_concepts.literal(value) }} as {{ types[name] }})
            {%- endfor %}
        {% if parents %}
            where {{ parents | length }} = (select count(*) from {{ table }} where model in ({{ icu_concepts.literals(parents) }}))
        {% endif %}
    {% endif %}
{% endmacro %}

{# Forgets the stale models, and gives the `kept` rows the definitions now in force. #}
{% macro default__update_record(kept, stale) %}
    {% set groups = icu_concepts.relabelling(kept) %}
    {% if groups or stale %}
        {% call statement('update_record') %}
            {% if stale %}
                delete from {{ icu_concepts.record_table() }} where model in ({{ icu_concepts.literals(stale) }});
            {% endif %}
            {% for group in groups %}
                update {{ icu_concepts.record_table() }}
                set definitions = {{ icu_concepts.literal(group.labels.definitions) }}, options = {{ icu_concepts.literal(group.labels.options) }}
                where model in ({{ icu_concepts.literals(group.models) }});
            {% endfor %}
        {% endcall %}
    {% endif %}
{% endmacro %}

{# The rows with the definitions that the latest run gave them. #}
{% macro default__labelled_rows(record) %}{{ return(record) }}{% endmacro %}

{# The last step of a run. #}
{% macro finish_record(results) %}
    {% do adapter.dispatch('finish_record', 'icu_concepts')(results) if execute %}
    {{ return('') }}
{% endmacro %}

{% macro default__finish_record(results) %}{% endmacro %}
