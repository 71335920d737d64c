{# The staging models whose file is no longer the one that they read. A file that is gone outdates nothing. #}
{% macro staging_of_changed_files(record) %}
    {% set found, changed = {}, [] %}
    {% for row in record if row.file_stamp and icu_concepts.node_named(row.model) and row.input == icu_concepts.input_of(row.dataset) %}
        {% set table = graph.sources[icu_concepts.node_named(row.model).depends_on.nodes | select('in', graph.sources) | first] %}
        {% set stamps = [] %}
        {% if icu_concepts.reads_files() %}
            {% do found.update({row.dataset: icu_concepts.tables_in(row.dataset)}) if row.dataset not in found %}
            {% for candidate in icu_concepts.candidates_for(table, found[row.dataset]) %}
                {% do stamps.append(icu_concepts.file_stamp(candidate)) %}
            {% endfor %}
        {% else %}
            {% do stamps.extend([icu_concepts.source_stamp(table)] | select) %}
        {% endif %}
        {% if stamps and row.file_stamp not in stamps %}
            {% do changed.append(row.model) %}
        {% endif %}
    {% endfor %}
    {{ return(changed) }}
{% endmacro %}

{# Those of the options that a table depends on whose value is no longer the recorded one. #}
{% macro changed_options(row, values) %}
    {% set recorded, changed = fromjson(row.options), [] %}
    {% for name in fromjson(row.options_used) if recorded[name] != values.get(name) %}
        {% do changed.append(name) %}
    {% endfor %}
    {{ return(changed) }}
{% endmacro %}

{# Why a recorded table is out of date; none if it is current. #}
{% macro staleness(row, values, changed_staging) %}
    {% set node = icu_concepts.node_named(row.model) %}
    {% set nodes = icu_concepts.lineage(node.unique_id) if node else {} %}
    {# Real tables of a database that this run leaves out may stay. Its sample may not, beside real rows. #}
    {% if row.dataset and (node or row.input == 'sample') and row.input != icu_concepts.input_of(row.dataset) %}
        {{ return('other input') }}
    {% elif nodes.values() | selectattr('name', 'in', changed_staging) | list %}
        {{ return('a ' ~ ('file' if icu_concepts.reads_files() else 'source table') ~ ' that has changed') }}
    {% elif icu_concepts.changed_options(row, values) %}
        {{ return('other options') }}
    {% elif node and row.code_hash != icu_concepts.code_hash(nodes) %}
        {{ return('other code') }}
    {% endif %}
    {{ return(none) }}
{% endmacro %}

{# The tables that are out of date, each with its reason. #}
{% macro stale_tables(record) %}
    {% set values = icu_concepts.option_values() %}
    {% set changed_staging = icu_concepts.staging_of_changed_files(record) %}
    {% set stale = [] %}
    {% for row in record %}
        {% set reason = icu_concepts.staleness(row, values, changed_staging) %}
        {% if reason %}
            {% do stale.append({'model': row.model, 'schema_name': row.schema_name, 'table_name': row.table_name, 'reason': reason}) %}
        {% endif %}
    {% endfor %}
    {# A study table is made from both databases, but its record names the input of only one. #}
    {% set names = stale | map(attribute='model') | list %}
    {% for row in record if row.model not in names and fromjson(row.made_from) | select('in', names) | list
        and icu_concepts.node_named(row.model) %}
        {% do stale.append({'model': row.model, 'schema_name': row.schema_name, 'table_name': row.table_name, 'reason': 'other input'}) %}
    {% endfor %}
    {{ return(stale) }}
{% endmacro %}

{# People query the database directly, so a table that is out of date is dropped rather than marked. #}
{% macro drop_stale_tables(record) %}
    {% set stale = icu_concepts.stale_tables(record) %}
    {% do adapter.dispatch('update_record', 'icu_concepts')(record, stale | map(attribute='model') | list) %}
    {% for row in stale %}
        {% do adapter.drop_relation(api.Relation.create(
            database=target.get('database'), schema=row.schema_name, identifier=row.table_name, type='table'
        )) %}
    {% endfor %}
    {% if stale %}
        {% do icu_concepts.say('Dropped ' ~ stale | length ~ ' stale tables, built with ' ~ stale | map(attribute='reason') | unique | join(' or ') ~ '.') %}
    {% endif %}
{% endmacro %}
