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
        {% if stamps and not icu_concepts.has_stamp_among(row, stamps) %}
            {% do changed.append(row.model) %}
        {% endif %}
    {% endfor %}
    {{ return(changed) }}
{% endmacro %}

{# Every install gives the sample's files new times. #}
{% macro has_stamp_among(row, stamps) %}
    {% set ignored = '"modified_ms": ?[0-9]+' if row.input == 'sample' else '' %}
    {% for stamp in stamps if modules.re.sub(ignored, '', stamp) == modules.re.sub(ignored, '', row.file_stamp) %}
        {{ return(true) }}
    {% endfor %}
    {{ return(false) }}
{% endmacro %}

{# Those of the options that a table depends on whose value is no longer the recorded one. #}
{% macro changed_options(row, values) %}
    {% set recorded, changed = fromjson(row.options), [] %}
    {% for name in fromjson(row.options_used) if recorded[name] != values.get(name) %}
        {% do changed.append(name) %}
    {% endfor %}
    {{ return(changed) }}
{% endmacro %}

{# An upgrade alone outdates nothing: these tables stay as they are until a run selects them. #}
{% macro kept_from_other_releases(selected, record) %}
    {% set names = selected | map(attribute='name') | list %}
    {{ return(record | rejectattr('version', 'eq', icu_concepts.release()) | map(attribute='model') | reject('in', names) | list) }}
{% endmacro %}

{# Another release's steps that this one does not have, once no table that stays was made from them. #}
{% macro abandoned_steps(record, kept) %}
    {% set steps, needed = [], [] %}
    {% for row in record if row.model in kept %}
        {% if row.schema_name.endswith('helper') and not icu_concepts.node_named(row.model) %}
            {% do steps.append(row.model) %}
        {% else %}
            {% do needed.extend(fromjson(row.made_from)) %}
        {% endif %}
    {% endfor %}
    {{ return(steps | reject('in', needed) | list) }}
{% endmacro %}

{# Why a recorded table is out of date; none if it is current. `values` are the options that it should have. #}
{% macro staleness(row, values, changed_staging, is_kept) %}
    {% set node = icu_concepts.node_named(row.model) %}
    {# Real tables of a database that this run leaves out may stay. Its sample may not, beside real rows. #}
    {% if row.dataset and (node or row.input == 'sample') and row.input != icu_concepts.input_of(row.dataset) %}
        {{ return('other input') }}
    {% elif fromjson(row.made_from) | select('in', changed_staging) | list %}
        {{ return('a ' ~ ('file' if icu_concepts.reads_files() else 'source table') ~ ' that has changed') }}
    {# A reference of 0.2.0 followed the options, and says so in its record. #}
    {% elif icu_concepts.changed_options(row, values) and not (is_kept and icu_concepts.is_pinned(row.model)) %}
        {{ return('other options') }}
    {% elif node and not is_kept and row.code_hash != icu_concepts.code_hash(icu_concepts.lineage(node.unique_id)) %}
        {{ return('other code') }}
    {% endif %}
    {{ return(none) }}
{% endmacro %}

{# The tables that are out of date, each with its reason. #}
{% macro stale_tables(selected, record) %}
    {% set values = {false: icu_concepts.option_values(), true: icu_concepts.option_values(pinned=true)} %}
    {% set changed_staging = icu_concepts.staging_of_changed_files(record) %}
    {% set kept = icu_concepts.kept_from_other_releases(selected, record) %}
    {% set stale, abandoned = [], icu_concepts.abandoned_steps(record, kept) %}
    {% for row in record %}
        {% set reason = 'other code' if row.model in abandoned
            else icu_concepts.staleness(row, values[icu_concepts.is_pinned(row.model)], changed_staging, row.model in kept) %}
        {% if reason %}
            {% do stale.append({'model': row.model, 'schema_name': row.schema_name, 'table_name': row.table_name, 'reason': reason}) %}
        {% endif %}
    {% endfor %}
    {# A study table is made from both databases, but its record names the input of only one. #}
    {% set names = stale | map(attribute='model') | list %}
    {% set of_other_input = stale | selectattr('reason', 'eq', 'other input') | map(attribute='model') | list %}
    {% for row in record if row.model not in names and fromjson(row.made_from) | select('in', of_other_input) | list
        and icu_concepts.node_named(row.model) %}
        {% do stale.append({'model': row.model, 'schema_name': row.schema_name, 'table_name': row.table_name, 'reason': 'other input'}) %}
    {% endfor %}
    {{ return(stale) }}
{% endmacro %}

{# People query the database directly, so a table that is out of date is dropped rather than marked. #}
{% macro drop_stale_tables(selected, record) %}
    {% set stale = icu_concepts.stale_tables(selected, record) %}
    {% set names = stale | map(attribute='model') | list %}
    {% do adapter.dispatch('update_record', 'icu_concepts')(record | rejectattr('model', 'in', names) | list, names) %}
    {% for row in stale %}
        {% do adapter.drop_relation(api.Relation.create(
            database=target.get('database'), schema=row.schema_name, identifier=row.table_name, type='table'
        )) %}
    {% endfor %}
    {% if stale %}
        {% do icu_concepts.say('Dropped ' ~ stale | length ~ ' stale tables, built with ' ~ stale | map(attribute='reason') | unique | join(' or ') ~ '.') %}
    {% endif %}
    {% set kept = icu_concepts.kept_from_other_releases(selected, record) | reject('in', names) | list %}
    {% do icu_concepts.say('Kept ' ~ kept | length ~ ' tables outside this build as another release of icu-concepts built them.') if kept %}
{% endmacro %}
