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
    {% set candidates = icu_concepts.candidate_files(table, icu_concepts.files_of(table.config.meta.dataset)) %}
    {# A build has checked its files by now; `dbt docs generate` should work without those that it did not need. #}
    {% set file = candidates[0] if candidates else table.name ~ '.csv.gz' %}
    {% set types, columns = [], [] %}
    {% for name, column in table.columns.items() %}
        {% do types.append("'" ~ name ~ "': '" ~ column.data_type ~ "'") %}
        {# NaN would exceed every threshold. #}
        {% set value = 'case when isfinite("@") then "@" end' if column.data_type == 'double' else '"@"' %}
        {% do columns.append(value.replace('@', name) ~ ' as "' ~ name ~ '"') %}
    {% endfor %}
    {% set sql -%}
        (
            /* file stamp: {{ icu_concepts.file_stamp(file) if candidates }} */
            select {{ columns | join(', ') }}
            from {{ icu_concepts.read_csv(file, 'types = {' ~ types | join(', ') ~ '}') }}
            {#- Spreadsheets save rows of nothing but separators. #}
            where "{{ table.columns | join('" is not null or "') }}" is not null
            {{ 'limit 0' if flags.EMPTY }}
        )
    {%- endset %}
    {{ return(sql) }}
{% endmacro %}

{# Nothing is guessed but the separator. The size limit on rejects keeps patients' rows out of error messages. #}
{% macro read_csv(file, more_arguments='') -%}
    read_csv(
        {{ icu_concepts.path_literal(file) }}, header = true, quote = '"', escape = '"', comment = '',
        compression = '{{ "gzip" if file.lower().endswith(".gz") else "none" }}',
        strict_mode = true, all_varchar = true, hive_partitioning = false,
        rejects_line_size_limit = 1, buffer_size = 4000000{{ ', ' ~ more_arguments if more_arguments }}
    )
{%- endmacro %}
