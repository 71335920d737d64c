{# How the record is kept. By default `meta.built` is changed row by row. #}
{% macro create_record() %}
    {% do adapter.dispatch('create_record', 'icu_concepts')() %}
{% endmacro %}

{% macro default__create_record() %}
    {% do adapter.create_schema(icu_concepts.record_table()) %}
    {% call statement('create_record') %}
        create table if not exists {{ icu_concepts.record_table() }} ({{ icu_concepts.record_columns().items() | map('join', ' ') | join(', ') }})
    {% endcall %}
    {% set present = adapter.get_columns_in_relation(icu_concepts.record_table()) | map(attribute='name') | list %}
    {% for name, type in icu_concepts.record_columns().items() if name not in present %}
        {% call statement('migrate_record') %}
            alter table {{ icu_concepts.record_table() }} add column {{ name }} {{ type }}
        {% endcall %}
    {% endfor %}
    {% do adapter.cache_added(icu_concepts.record_table().incorporate(type='table')) %}
{% endmacro %}

{% macro default__recorded_rows(names) %}
    {% set table = icu_concepts.record_table() %}
    {% if adapter.get_relation(table.database, table.schema, table.identifier) is none %}
        {{ return([]) }}
    {% endif %}
    {{ return(run_query('select * from ' ~ table ~ (' where model in (' ~ icu_concepts.literals(names) ~ ')' if names)).rows) }}
{% endmacro %}

{# For a from clause: the record as it now stands, with at least the `row_count` and `conforms_to` of each `model` named. #}
{% macro record_of(names) %}
    {{ return(adapter.dispatch('record_of', 'icu_concepts')(names)) }}
{% endmacro %}

{% macro default__record_of(names) %}{{ return(icu_concepts.record_table()) }}{% endmacro %}

{# Shares the table's transaction, so a killed build cannot part a table from its record. #}
{% macro default__record_entry(entry) %}
    {% set table = icu_concepts.record_table() | string %}
    delete from {{ table }} where model = '{{ model.name }}';
    {% if entry %}
        insert into {{ table }} (row_count, {{ entry | join(', ') }})
        values ((select count(*) from {{ this }}), {{ icu_concepts.literals(entry.values()) }})
    {% endif %}
{% endmacro %}

{# Makes the record's rows those of `judged`. #}
{% macro update_record(record, judged) %}
    {% set rows, changes = icu_concepts.by_model(record), {} %}
    {% for row in judged %}
        {% do changes.update({row.model: dict(row.items() | reject('in', rows[row.model].items()))}) if row != rows[row.model] %}
    {% endfor %}
    {% set forgotten = rows | reject('in', icu_concepts.by_model(judged)) | list %}
    {% do adapter.dispatch('update_record', 'icu_concepts')(judged, changes, forgotten) %}
{% endmacro %}

{% macro default__update_record(judged, changes, forgotten) %}
    {% set table, types, alike = icu_concepts.record_table(), icu_concepts.record_columns(), {} %}
    {% for name, changed in changes.items() %}
        {% for change in changed.items() %}
            {% do alike.setdefault(change, []).append(name) %}
        {% endfor %}
    {% endfor %}
    {% if alike or forgotten %}
        {% call statement('update_record') %}
            {% if forgotten %}
                delete from {{ table }} where model in ({{ icu_concepts.literals(forgotten) }});
            {% endif %}
            {% for (column, value), names in alike.items() %}
                update {{ table }} set {{ column }} = cast({{ icu_concepts.literal(value) }} as {{ types[column] }})
                where model in ({{ icu_concepts.literals(names) }});
            {% endfor %}
        {% endcall %}
    {% endif %}
{% endmacro %}

{# The rows with the definitions that the latest run gave them. #}
{% macro default__labelled_rows(record) %}{{ return(record) }}{% endmacro %}

{# The last step of a run. #}
{% macro finish_record(results) %}
    {% do icu_concepts.mark_what_reread_sources_outdate(results) if execute and not icu_concepts.reads_files() %}
    {% do adapter.dispatch('finish_record', 'icu_concepts')(results) if execute %}
    {{ return('') }}
{% endmacro %}

{% macro default__finish_record(results) %}{% endmacro %}

{# That a source without a stamp has changed shows only once it has been staged again. #}
{% macro mark_what_reread_sources_outdate(results) %}
    {% set staged = results | selectattr('status', 'eq', 'success') | selectattr('node.resource_type', 'eq', 'model')
        | selectattr('node.sources') | map(attribute='node.name') | list %}
    {% if not icu_concepts.read_record(staged) | rejectattr('file_stamp') | list %}{{ return('') }}{% endif %}
    {% set record, judged = icu_concepts.read_record(), [] %}
    {% set marks = icu_concepts.inherited_faults(record, {}) %}
    {% for row in record %}
        {% do judged.append(dict(row, outdated=row.outdated or marks.get(row.model))) %}
    {% endfor %}
    {% if judged != record %}
        {% do icu_concepts.update_record(record, judged) %}
        {% do adapter.commit() %}
    {% endif %}
{% endmacro %}
