{# A table that is left alone while its file and its SQL are unchanged, so that each large file is read once. #}
{% materialization staged, adapter='duckdb' %}
    {{ return(icu_concepts.staged_unless_current(dbt.materialization_table_duckdb)) }}
{% endmaterialization %}

{% macro staged_unless_current(make_table) %}
    {% set is_current = load_cached_relation(this) is not none and icu_concepts.is_staging_current() %}
    {% if not is_current or not icu_concepts.may_stay_staged() %}
        {{ return(make_table()) }}
    {% endif %}
    {% do store_raw_result('main', message='UNCHANGED', code='UNCHANGED', rows_affected=0) %}
    {{ return({'relations': [this.incorporate(type='table')]}) }}
{% endmacro %}
