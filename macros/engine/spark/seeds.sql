{#
    dbt-spark pastes a seed's values into SQL without escaping them, and writes an empty one as the text 'None'.
    It calls these three in place of its own.
#}
{% macro spark__create_csv_table(model, agate_table) %}
    {% if model.package_name != 'icu_concepts' %}{{ return(dbt.spark__create_csv_table(model, agate_table)) }}{% endif %}
    {% set types = {} %}
    {% for name in agate_table.column_names %}
        {% do types.update({name: model.config.column_types.get(name) or adapter.convert_type(agate_table, loop.index0)}) %}
    {% endfor %}
    {% set query = icu_concepts.spark_select_values(types, agate_table.rows) %}
    {% if icu_concepts.spark_can_swap() %}
        {% do icu_concepts.spark_fill_draft(this, query) %}
        {% do icu_concepts.spark_swap(this) %}
    {% else %}
        {% do adapter.drop_relation(this.incorporate(type='table')) %}
        {% do run_query(create_table_as(false, this, query)) %}
    {% endif %}
    {{ return(query) }}
{% endmacro %}

{% macro spark__reset_csv_table(model, full_refresh, old_relation, agate_table) %}
    {% if model.package_name != 'icu_concepts' %}{{ return(dbt.spark__reset_csv_table(model, full_refresh, old_relation, agate_table)) }}{% endif %}
    {{ return(icu_concepts.spark__create_csv_table(model, agate_table)) }}
{% endmacro %}

{% macro spark__load_csv_rows(model, agate_table) %}
    {{ return('' if model.package_name == 'icu_concepts' else dbt.spark__load_csv_rows(model, agate_table)) }}
{% endmacro %}

{# A query for these rows, with the columns that `types` names. #}
{% macro spark_select_values(types, rows) -%}
    select
        {% for name, type in types.items() -%}
            cast(col{{ loop.index }} as {{ icu_concepts.spark_type(type) }}) as `{{ name }}`{{ ', ' if not loop.last }}
        {%- endfor %}
    from values
        {% for row in rows or [{}] -%}
            ({% for name in types %}{{ 'null' if row.get(name) is none else icu_concepts.spark__literal(row[name] | string) }}{{ ', ' if not loop.last }}{% endfor %})
            {{- ',' if not loop.last }}
        {% endfor %}
    {{ 'where false' if not rows }}
{%- endmacro %}

{% macro spark_type(declared) %}
    {{ return({'text': 'string', 'varchar': 'string', 'double precision': 'double'}.get(declared, declared)) }}
{% endmacro %}
