{# `meta.built` says what each table was built from, and with what. docs/building.md describes its format. #}

{% macro release() %}{{ return('0.2.0') }}{% endmacro %}

{% macro record_format() %}{{ return(1) }}{% endmacro %}

{% macro record_table() %}
    {{ return(api.Relation.create(database=target.database, schema=icu_concepts.schema_named('meta'), identifier='built')) }}
{% endmacro %}

{% macro create_record() %}
    {% do adapter.create_schema(icu_concepts.record_table()) %}
    {% call statement('create_record') %}
        create table if not exists {{ icu_concepts.record_table() }} (
            model text, schema_name text, table_name text, dataset text, input text,
            definitions text, options text, options_used text, conforms_to text, made_from text, row_count bigint,
            code_hash text, sql_hash text, file_stamp text, built_at timestamp, version text, format_version integer
        )
    {% endcall %}
    {% do adapter.cache_added(icu_concepts.record_table().incorporate(type='table')) %}
{% endmacro %}

{% macro read_record() %}
    {% set table = icu_concepts.record_table() %}
    {% if adapter.get_relation(table.database, table.schema, table.identifier) is none %}
        {{ return([]) }}
    {% endif %}
    {% set rows = run_query('select * from ' ~ table).rows | list %}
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

{#
    Every table's post-hook. It shares the table's transaction, so a killed build cannot part a table from its record.
    A table built with `--empty`, or from a parent that has no record, gets none.
#}
{% macro record_build() %}
    {% if not execute %}{{ return('') }}{% endif %}
    {% set nodes = icu_concepts.lineage(model.unique_id) %}
    {% set sources = icu_concepts.sources_in(nodes) %}
    {% set dataset = sources[0].config.meta.dataset if sources else none %}
    {% set options_used, values = icu_concepts.options_read_by(nodes), icu_concepts.option_values() %}
    {% set stamp = modules.re.search('/[*] file stamp: (.*?) [*]/', model.get('compiled_code', '')) %}
    {% set parents = [] %}
    {% for id in model.depends_on.get('nodes', []) | unique if id in graph.nodes %}
        {% do parents.append(nodes[id].name) %}
    {% endfor %}

    {{ icu_concepts.finish_table() }}
    delete from {{ icu_concepts.record_table() }} where model = {{ icu_concepts.literal(model.name) }};
    {% if not flags.EMPTY or model.resource_type == 'seed' %}
        insert into {{ icu_concepts.record_table() }}
        select
            {{ icu_concepts.literals([
                model.name, this.schema, this.identifier, dataset, icu_concepts.input_of(dataset) if dataset else none,
                icu_concepts.definitions(), tojson(values), tojson(options_used),
                tojson(icu_concepts.conforming_sets(options_used, values)),
                tojson(nodes.values() | rejectattr('resource_type', 'eq', 'source') | map(attribute='name') | sort),
            ]) }},
            (select count(*) from {{ this }}),
            {{ icu_concepts.literals([icu_concepts.code_hash(nodes), icu_concepts.sql_hash(), stamp[1] if stamp else none]) }},
            timestamp '{{ run_started_at.strftime("%Y-%m-%d %H:%M:%S") }}',
            '{{ icu_concepts.release() }}',
            {{ icu_concepts.record_format() }}
        {% if parents %}
            where {{ parents | length }} = (
                select count(*) from {{ icu_concepts.record_table() }} where model in ({{ icu_concepts.literals(parents) }})
            )
        {% endif %}
    {% endif %}
{% endmacro %}
