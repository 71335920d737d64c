{# Where the sources are. DuckDB reads the user's files; a server has them as tables, and never builds the sample. #}
{% macro reads_files() %}
    {{ return(adapter.dispatch('reads_files', 'icu_concepts')()) }}
{% endmacro %}

{% macro default__reads_files() %}{{ return(false) }}{% endmacro %}

{# What the record names as a dataset's input on a server. #}
{% macro served_input(dataset) %}
    {{ return(adapter.dispatch('served_input', 'icu_concepts')(dataset)) }}
{% endmacro %}

{% macro default__served_input(dataset) %}
    {% set schemas = [] %}
    {% for name in icu_concepts.datasets()[dataset].schemas %}
        {% do schemas.append(var(name ~ '_schema', name)) %}
    {% endfor %}
    {{ return(schemas | join(', ')) }}
{% endmacro %}

{% macro has_source(table) %}
    {{ return(adapter.dispatch('has_source', 'icu_concepts')(table)) }}
{% endmacro %}

{% macro default__has_source(table) %}
    {{ return(adapter.get_relation(table.database, table.schema, table.identifier) is not none) }}
{% endmacro %}

{# A text that changes when a server's source table does; empty where the engine cannot tell. #}
{% macro source_stamp(table) %}
    {{ return(adapter.dispatch('source_stamp', 'icu_concepts')(table)) }}
{% endmacro %}

{% macro default__source_stamp(table) %}{{ return('') }}{% endmacro %}

{# Stops the run, before anything is changed, unless the server has these source tables. #}
{% macro check_served_input(dataset, tables) %}
    {% set missing, title = [], icu_concepts.datasets()[dataset].title %}
    {% for table in tables if not icu_concepts.has_source(table) and not icu_concepts.is_optional(table) %}
        {% do missing.append(table.name) %}
    {% endfor %}
    {% if missing and missing | length == tables | rejectattr('config.meta.optional') | list | length %}
        {% set others = [] %}
        {% for other in icu_concepts.datasets() if other != dataset and icu_concepts.input_of(other) %}{% do others.append(other) %}{% endfor %}
        {# One that was asked for by name is not left out unasked. #}
        {% do icu_concepts.report_to_command('absent', {
            'dataset': dataset, 'title': title, 'place': icu_concepts.input_of(dataset),
            'may_be_left_out': others != [] and not icu_concepts.datasets()[dataset].is_served_on_request,
        }) %}
        {% do icu_concepts.refuse(
            'There is no ' ~ title ~ ' in ' ~ icu_concepts.input_of(dataset) ~ '. Name its place (--source-schema or the var '
            ~ icu_concepts.datasets()[dataset].schemas | join('_schema and ') ~ '_schema), or leave it out (the var without: ' ~ dataset ~ ').'
        ) %}
    {% elif missing %}
        {% do icu_concepts.refuse(title ~ ' in ' ~ icu_concepts.input_of(dataset) ~ ' lacks ' ~ missing | unique | sort | join(', ') ~ '.') %}
    {% endif %}
{% endmacro %}

{# Stands in for the stamp of a source that has none, such as a view: it changes with the rows that were just staged. #}
{% macro stamp_of_staged_rows() %}
    {% set columns = run_query('select * from ' ~ icu_concepts.new_table() ~ ' limit 0').column_names | list %}
    {% set query %}
        select count(*) as all_rows, coalesce(sum(abs({{ icu_concepts.row_hash(columns) }} % 1000000007)), 0) as hashes
        from {{ icu_concepts.new_table() }}
    {% endset %}
    {% set rows, hashes = run_query(query)[0] | map('int') %}
    {{ return(tojson([{'rows': rows, 'hashes': hashes}])) }}
{% endmacro %}

{# The text of the macros that convert a server's columns, so that the record sees an edit of them. #}
{% macro served_conversion() %}
    {% if icu_concepts.reads_files() %}{{ return('') }}{% endif %}
    {% set macros = [icu_concepts[target.type ~ '_converted'], icu_concepts.served_export_column, icu_concepts.served_time] %}
    {{ return(macros | map(attribute='macro.macro_sql') | join) }}
{% endmacro %}
