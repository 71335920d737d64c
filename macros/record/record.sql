{# `meta.built` says what each table was built from, and with what. docs/building.md describes its format. #}

{% macro release() %}{{ return('0.3.0.dev0') }}{% endmacro %}

{% macro record_format() %}{{ return(1) }}{% endmacro %}

{% macro record_table() %}
    {{ return(api.Relation.create(database=target.get('database'), schema=icu_concepts.schema_named('meta'), identifier='built')) }}
{% endmacro %}

{% macro record_columns() %}
    {{ return({
        'model': 'text', 'schema_name': 'text', 'table_name': 'text', 'dataset': 'text', 'input': 'text',
        'definitions': 'text', 'options': 'text', 'options_used': 'text', 'conforms_to': 'text', 'made_from': 'text',
        'row_count': 'bigint', 'code_hash': 'text', 'sql_hash': 'text', 'file_stamp': 'text', 'built_at': 'timestamp',
        'version': 'text', 'format_version': 'integer',
    }) }}
{% endmacro %}

{# The rows of these models, or of all. #}
{% macro read_record(names=none) %}
    {% set rows = adapter.dispatch('recorded_rows', 'icu_concepts')(names) %}
    {% for row in rows if row.format_version > icu_concepts.record_format() %}
        {% do icu_concepts.refuse('This database was built by icu-concepts ' ~ row.version ~ ', in a newer format. Upgrade to use it.') %}
    {% endfor %}
    {{ return(rows) }}
{% endmacro %}

{# The database's own name is left out, so that renaming its file changes nothing. #}
{% macro sql_hash() %}
    {{ return(local_md5(model.get('compiled_code', '').replace('"' ~ this.database ~ '".', ''))) }}
{% endmacro %}

{# The definitions sets that give these options the values now in force. #}
{% macro conforming_sets(option_names, values) %}
    {% set options = icu_concepts.options(option_names) if option_names else {} %}
    {% set sets = icu_concepts.definition_sets() | list %}
    {% for name in option_names %}
        {% for set_name in sets | list if options[name].sets[set_name] != values[name] %}
            {% do sets.remove(set_name) %}
        {% endfor %}
    {% endfor %}
    {{ return(sets) }}
{% endmacro %}

{# Every table's post-hook. A table that is built with `--empty`, or made from a parent that has no record, gets none. #}
{% macro record_build() %}
    {% if not execute %}{{ return('') }}{% endif %}
    {% set nodes = icu_concepts.lineage(model.unique_id) %}
    {% set read = icu_concepts.sources_in(nodes) | map(attribute='config.meta.dataset') | list %}
    {% set dataset = icu_concepts.datasets() | select('in', read) | first | default(none) %}
    {% set options_used, labels = icu_concepts.options_read_by(nodes), icu_concepts.recorded_labels(icu_concepts.is_pinned()) %}
    {% set stamp = modules.re.search('/[*] file stamp: (.*?) [*]/', model.get('compiled_code', '')) %}
    {% set parents = [] %}
    {% for id in model.depends_on.get('nodes', []) | unique if id in graph.nodes %}
        {% do parents.append(nodes[id].name) %}
    {% endfor %}

    {% set entry = {
        'model': model.name, 'schema_name': this.schema, 'table_name': this.identifier,
        'dataset': dataset, 'input': icu_concepts.input_of(dataset) if dataset else none,
        'definitions': labels.definitions, 'options': labels.options, 'options_used': tojson(options_used),
        'conforms_to': tojson(icu_concepts.conforming_sets(options_used, fromjson(labels.options))),
        'made_from': tojson(nodes.values() | rejectattr('resource_type', 'eq', 'source') | map(attribute='name') | sort),
        'code_hash': icu_concepts.code_hash(nodes), 'sql_hash': icu_concepts.sql_hash(), 'file_stamp': stamp[1] if stamp else none,
        'built_at': run_started_at.strftime('%Y-%m-%d %H:%M:%S'),
        'version': icu_concepts.release(), 'format_version': icu_concepts.record_format(),
    } %}
    {% set is_empty = flags.EMPTY and model.resource_type != 'seed' %}
    {{ icu_concepts.finish_table() }}
    {{ adapter.dispatch('record_entry', 'icu_concepts')(none if is_empty else entry, parents) }}
{% endmacro %}
