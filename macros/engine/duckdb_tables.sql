{# dbt's own `table` takes a dozen statements, and on small data each costs more than the query. #}
{% macro duckdb__make_table() %}
    {# A view under a name that is not recorded has been set aside by now. #}
    {% set earlier = load_cached_relation(this) if model.name in icu_concepts.this_run().entries %}
    {% if icu_concepts.has_users_settings() or (earlier and not earlier.is_table) %}
        {% do icu_concepts.make_by_dbt(dbt.materialization_table_duckdb) %}
    {% elif icu_concepts.source_of(model) %}
        {% call statement('main') %}
            create or replace table {{ this }} as (
                {{ compiled_code }}
            )
        {% endcall %}
        {% do icu_concepts.check_and_record() %}
        {% do adapter.commit() %}
    {% else %}
        {# In the order of its key, a table takes less room. #}
        {% call statement('main', auto_begin=false) %}
            begin;
            create or replace table {{ this }} as select * from (
                {{ compiled_code }}
            ) {{ 'order by ' ~ model.config.meta.key | join(', ') if model.config.meta.key and not model.config.meta.get('too_large_to_sort') }};
            {{ icu_concepts.record_build() }};
            commit
        {% endcall %}
    {% endif %}
{% endmacro %}
