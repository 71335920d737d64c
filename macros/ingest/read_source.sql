{#
    A source table, for a from clause, with the columns and types that its YAML declares. A model that keeps only some
    items may give its query for those `itemids`: converting the other rows of a file would take most of the time.
#}
{% macro read_source(source_name, table_name, itemids=none) %}
    {% set relation = source(source_name, table_name) %}
    {% if not execute %}
        {{ return(relation) }}
    {% endif %}
    {% set table = graph.sources['source.icu_concepts.' ~ source_name ~ '.' ~ table_name] %}
    {# sqlfluff, which only compiles, reports nothing in a macro's output but would spend half of its time on the conversions. #}
    {% set is_linting = var('is_linting', false) and flags.WHICH == 'compile' %}
    {% if is_linting or icu_concepts.is_absent(table) %}{{ return(icu_concepts.read_absent(table)) }}{% endif %}
    {{ return(adapter.dispatch('read_source', 'icu_concepts')(table, *([itemids] if icu_concepts.reads_files() else []))) }}
{% endmacro %}

{% macro duckdb__read_source(table, itemids=none) %}
    {% set candidates = icu_concepts.candidates_for(table, icu_concepts.tables_in(table.config.meta.dataset)) %}
    {# A build has checked its files by now; `dbt docs generate` should work without those that it did not need. #}
    {% set absent = table.name ~ '.csv.gz' %}
    {% set candidate = candidates[0] if candidates else {'form': 'csv', 'path': absent, 'label': absent, 'is_absent': true} %}
    {% set selects = [] %}
    {% for part in icu_concepts.parts_of(table, candidate) %}
        {% do icu_concepts.check_columns(table, part.label, part.types | list) %}
        {% set stored = icu_concepts.with_columns_in(table, part.types) %}
        {% set rows = icu_concepts.intact_rows(stored, part, may_be_filtered=not itemids) %}
        {% set in_full = icu_concepts.midnight_in_full(table, part) if candidates else [] %}
        {% set query = icu_concepts.select_converted(stored, part.label, rows, part.types, itemids, in_full) %}
        {% do selects.append(icu_concepts.with_absent_columns(table, part.types, query)) %}
    {% endfor %}
    {% set sql -%}
        (
            /* file stamp: {{ icu_concepts.file_stamp(candidate) if candidates }} */
            {{ selects | join('\nunion all\n') }}
            {{ 'limit 0' if flags.EMPTY }}
        )
    {%- endset %}
    {{ return(sql) }}
{% endmacro %}

{#
    A table's parts, each with a `label`, a `reader` and its columns' `types`. There is one, or one for each layout
    among its shards, since DuckDB would force the first's types on all.
#}
{% macro parts_of(table, candidate) %}
    {% if candidate.form == 'csv' %}
        {{ return([icu_concepts.csv_part(table, candidate)]) }}
    {% elif candidate.form == 'duckdb' %}
        {{ return([{'label': candidate.label, 'reader': candidate.relation, 'types': icu_concepts.column_types(candidate.relation)}]) }}
    {% endif %}
    {% set layouts, parts = {}, [] %}
    {% for file, layout in run_query(
        "select file_name, md5(list_sort(list(concat_ws(' ', name, type, converted_type, logical_type)))::varchar)"
        ~ ' from parquet_schema(' ~ icu_concepts.path_list(icu_concepts.files_of(candidate)) ~ ') group by 1 order by 1'
    ) %}
        {% do layouts.setdefault(layout, []).append(file) %}
    {% endfor %}
    {% for files in layouts.values() %}
        {% set reader = 'read_parquet(' ~ icu_concepts.path_list(files) ~ ', hive_partitioning = false, binary_as_string = true)' %}
        {% set types = icu_concepts.column_types(reader) %}
        {% do types.update(icu_concepts.older_instants(files[0])) if icu_concepts.is_site_export(table) %}
        {% do parts.append({'label': files[0] if files | length == 1 else candidate.label, 'reader': reader, 'types': types}) %}
    {% endfor %}
    {{ return(parts) }}
{% endmacro %}

{# Parquet's older kinds of time, of which Spark writes one, are in UTC. DuckDB shows them without a zone. #}
{% macro older_instants(file) %}
    {% set query %}
        select lower(name) as name from parquet_schema({{ icu_concepts.path_literal(file) }})
        where type = 'INT96' or (starts_with(converted_type, 'TIMESTAMP') and logical_type is null)
    {% endset %}
    {{ return({}.fromkeys(run_query(query).columns[0].values(), 'timestamp in utc')) }}
{% endmacro %}

{# By lower-case name, in the file's order. #}
{% macro column_types(reader) %}
    {% set types = {} %}
    {% for row in run_query('describe select * from ' ~ reader) %}
        {% do types.update({row[0] | lower: row[1] | lower}) %}
    {% endfor %}
    {{ return(types) }}
{% endmacro %}
