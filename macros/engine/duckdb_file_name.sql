{#
    DuckDB names a database after its file, and then cannot tell study.stays from a table of the database `study`.
    dbt has created the file by now, so a new one is known by having no tables.
#}
{% macro duckdb__check_session() %}
    {% if flags.WHICH not in ('build', 'run', 'seed') %}{{ return('') }}{% endif %}
    {% set schemas = graph.nodes.values() | selectattr('package_name', 'eq', 'icu_concepts')
        | selectattr('resource_type', 'in', ['model', 'seed']) | map(attribute='schema') | list + [icu_concepts.record_table().schema] %}
    {% if target.database | lower in schemas | map('lower')
        and not run_query('select count(*) from information_schema.tables where table_catalog = current_database()')[0][0] %}
        {% do icu_concepts.refuse(
            'The database cannot be called ' ~ target.path ~ ": '" ~ target.database ~ "' is a schema. Choose another name, and delete this empty file."
        ) %}
    {% endif %}
{% endmacro %}
