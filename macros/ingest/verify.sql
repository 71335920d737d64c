{# Whether the profile loads icu_concepts.dbt_plugin, which gives SQL first_damaged_file(folder, files) and file_digest(path). #}
{% macro has_plugin() %}
    {% set query = "select count(*) from duckdb_functions() where function_name = 'file_digest'" %}
    {{ return(icu_concepts.reads_files() and run_query(query)[0][0] > 0) }}
{% endmacro %}

{% macro verify_files(folder, files) %}
    {% if files and icu_concepts.has_plugin() %}
        {% set fault = run_query('select first_damaged_file(' ~ icu_concepts.literal(folder) ~ ', [' ~ icu_concepts.literals(files) ~ '])')[0][0] %}
        {% do icu_concepts.refuse(fault) if fault %}
    {% endif %}
{% endmacro %}
