{# A table that is left alone while its file and its SQL are unchanged, so that each large file is read once. #}
{% materialization staged, adapter='duckdb' %}
    {{ return(icu_concepts.staged_unless_current(dbt.materialization_table_duckdb)) }}
{% endmaterialization %}

{% macro staged_unless_current(make_table) %}
    {% set recorded = run_query(
        'select sql_hash from ' ~ icu_concepts.record_table() ~ ' where model = ' ~ icu_concepts.literal(model.name)
    ).columns[0].values() %}
    {% set is_current = recorded and load_cached_relation(this) is not none
        and (flags.EMPTY or (recorded[0] == icu_concepts.sql_hash() and not should_full_refresh())) %}
    {% if not is_current or not icu_concepts.may_stay_staged() %}
        {{ return(make_table()) }}
    {% endif %}
    {% do store_raw_result('main', message='UNCHANGED', code='UNCHANGED', rows_affected=0) %}
    {{ return({'relations': [this.incorporate(type='table')]}) }}
{% endmacro %}
