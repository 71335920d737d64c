{# A source table, for a from clause, with the columns and types that its YAML declares. #}
{% macro read_source(source_name, table_name) %}
    {% set relation = source(source_name, table_name) %}
    {% if not execute %}
        {{ return(relation) }}
    {% endif %}
    {% set table = graph.sources['source.icu_concepts.' ~ source_name ~ '.' ~ table_name] %}
    {{ return(adapter.dispatch('read_source', 'icu_concepts')(table)) }}
{% endmacro %}

{% macro duckdb__read_source(table) %}
    {% set candidates = icu_concepts.candidates_for(table, icu_concepts.tables_in(table.config.meta.dataset)) %}
    {# A build has checked its files by now; `dbt docs generate` should work without those that it did not need. #}
    {% set absent = table.name ~ '.csv.gz' %}
    {% set candidate = candidates[0] if candidates else {'form': 'csv', 'path': absent, 'label': absent, 'is_absent': true} %}
    {% set declared = {} %}
    {% for name, column in table.columns.items() %}
        {% do declared.update({name: column.data_type}) %}
    {% endfor %}

    {% set selects = [] %}
    {% if candidate.form == 'csv' and table.name in table.config.meta.get('large', []) %}
        {# The reader converts faster than SQL can, and check_input has seen how the first rows spell their values. #}
        {% set reader = icu_concepts.read_csv(candidate.path, icu_concepts.title_argument(table, candidate) + ['types = ' ~ declared]) %}
        {% do selects.append(icu_concepts.select_converted(table, candidate.label, reader, declared)) %}
    {% else %}
        {% for part in icu_concepts.parts_of(table, candidate) %}
            {% set types = {}.fromkeys(declared, 'varchar') if candidate.form == 'csv' else icu_concepts.column_types(part.reader) %}
            {% do selects.append(icu_concepts.select_converted(table, part.label, part.reader, types)) %}
        {% endfor %}
    {% endif %}
    {% set sql -%}
        (
            /* file stamp: {{ icu_concepts.file_stamp(candidate) if candidates }} */
            {{ selects | join('\nunion all\n') }}
            {{ 'limit 0' if flags.EMPTY }}
        )
    {%- endset %}
    {{ return(sql) }}
{% endmacro %}

{# A table's readers: one, or one for each layout among its shards, since DuckDB would force the first's types on all. #}
{% macro parts_of(table, candidate) %}
    {% if candidate.form == 'csv' %}
        {{ return([{'label': candidate.label, 'reader': icu_concepts.read_csv(candidate.path, icu_concepts.title_argument(table, candidate))}]) }}
    {% elif candidate.form == 'duckdb' %}
        {{ return([{'label': candidate.label, 'reader': candidate.relation}]) }}
    {% endif %}
    {% set layouts, parts = {}, [] %}
    {% for file, layout in run_query(
        "select file_name, md5(list_sort(list(concat_ws(' ', name, type, converted_type, logical_type)))::varchar)"
        ~ ' from parquet_schema(' ~ icu_concepts.path_list(icu_concepts.files_of(candidate)) ~ ') group by 1 order by 1'
    ) %}
        {% do layouts.setdefault(layout, []).append(file) %}
    {% endfor %}
    {% for files in layouts.values() %}
        {% do parts.append({
            'label': files[0] if files | length == 1 else candidate.label,
            'reader': 'read_parquet(' ~ icu_concepts.path_list(files) ~ ', hive_partitioning = false, binary_as_string = true)',
        }) %}
    {% endfor %}
    {{ return(parts) }}
{% endmacro %}

{# DuckDB passes over a title by itself, unless a spreadsheet has padded it with separators to the header's width. #}
{% macro title_argument(table, candidate) %}
    {% set reader = icu_concepts.read_csv(candidate.path) %}
    {% if not candidate.is_absent and not icu_concepts.has_header(table, reader) %}
        {% set most_lines = run_query('select 1 from ' ~ reader ~ ' limit 5').rows | length %}
        {% for lines in range(most_lines, 0, -1) if icu_concepts.has_header(table, icu_concepts.read_csv(candidate.path, ['skip = ' ~ lines])) %}
            {{ return(['skip = ' ~ lines]) }}
        {% endfor %}
    {% endif %}
    {{ return([]) }}
{% endmacro %}

{% macro has_header(table, reader) %}
    {{ return(icu_concepts.column_types(reader) | select('in', table.columns) | list != []) }}
{% endmacro %}

{# By lower-case name, in the file's order. #}
{% macro column_types(reader) %}
    {% set types = {} %}
    {% for row in run_query('describe select * from ' ~ reader) %}
        {% do types.update({row[0] | lower: row[1] | lower}) %}
    {% endfor %}
    {{ return(types) }}
{% endmacro %}

{# Nothing is guessed but the separator. The size limit on rejects keeps patients' rows out of error messages. #}
{% macro read_csv(file, more_arguments=[]) -%}
    read_csv(
        {{ icu_concepts.path_literal(file) }}, header = true, quote = '"', escape = '"', comment = '',
        compression = '{{ "gzip" if file.lower().endswith(".gz") else "none" }}',
        strict_mode = true, all_varchar = true, hive_partitioning = false, max_line_size = {{ icu_concepts.longest_line() }},
        rejects_line_size_limit = 1, buffer_size = 16000000{% for argument in more_arguments %}, {{ argument }}{% endfor %}
    )
{%- endmacro %}

{% macro longest_line() %}{{ return(2000000) }}{% endmacro %}
