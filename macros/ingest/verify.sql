{# Whether the profile loads icu_concepts.dbt_plugin, which gives SQL first_damaged_file, file_digest and point_views. #}
{% macro has_plugin() %}
    {% if 'icu_concepts_has_plugin' not in graph %}
        {% set query = "select count(*) from duckdb_functions() where function_name = 'file_digest'" %}
        {% do graph.update(icu_concepts_has_plugin=icu_concepts.reads_files() and run_query(query)[0][0] > 0) %}
    {% endif %}
    {{ return(graph.icu_concepts_has_plugin) }}
{% endmacro %}

{% macro skips_verification() %}{{ return(var('skip_verification', false) | lower == 'true') }}{% endmacro %}

{# SQL cannot tell that a file is cut off. The sample comes with the project, so it needs no plugin. #}
{% macro verify_files(folder, files) %}
    {% if not files or icu_concepts.skips_verification() %}{{ return('') }}{% endif %}
    {% if icu_concepts.has_plugin() %}
        {% set fault = run_query('select first_damaged_file(' ~ icu_concepts.literal(folder) ~ ', [' ~ icu_concepts.literals(files) ~ '])')[0][0] %}
        {% do icu_concepts.refuse(fault) if fault %}
    {% elif not icu_concepts.is_sample_run() %}
        {% do icu_concepts.refuse(
            'The files in ' ~ folder ~ ' cannot be verified. Add the line `plugins: [{module: icu_concepts.dbt_plugin}]` to the target '
            ~ target.name ~ ' in profiles.yml, with the Python package icu-concepts ' ~ icu_concepts.release() ~ ' installed beside dbt. '
            ~ 'Or read them unverified, with the var skip_verification: true.'
        ) %}
    {% endif %}
{% endmacro %}
