{# A source table that is `optional` in its YAML may be absent, and is then read as one without rows. #}
{% macro is_optional(table) %}{{ return(table.config.meta.get('optional', false)) }}{% endmacro %}

{% macro is_absent(table) %}
    {{ return(icu_concepts.is_optional(table) and not icu_concepts.input_holds(table)) }}
{% endmacro %}

{# Whether the input has anything of that name, usable or not. #}
{% macro input_holds(table) %}
    {{ return(adapter.dispatch('input_holds', 'icu_concepts')(table)) }}
{% endmacro %}

{% macro default__input_holds(table) %}{{ return(icu_concepts.has_source(table)) }}{% endmacro %}

{% macro duckdb__input_holds(table) %}
    {{ return(icu_concepts.candidates_for(table, icu_concepts.tables_in(table.config.meta.dataset)) | length > 0) }}
{% endmacro %}

{# If all of its module is gone, as on a drive that is not mounted, the table's staged rows must stay like the others'. #}
{% macro is_absent_alone(table) %}
    {% if icu_concepts.is_absent(table) %}
        {% for other in graph.sources.values() if other.package_name == 'icu_concepts' and other.source_name == table.source_name %}
            {% if not icu_concepts.is_optional(other) and icu_concepts.input_holds(other) %}{{ return(true) }}{% endif %}
        {% endfor %}
    {% endif %}
    {{ return(false) }}
{% endmacro %}

{# A list of no files. #}
{% macro absent_stamp() %}{{ return('[]') }}{% endmacro %}

{% macro read_absent(table) -%}
    (
        /* file stamp: {{ icu_concepts.absent_stamp() }} */
        select
            {%- for name, column in table.columns.items() %}
            {{ icu_concepts.null_as(column) }} as {{ name }}{{ ',' if not loop.last }}
            {%- endfor %}
        limit 0
    )
{%- endmacro %}

{% macro mention_absent(dataset, tables) %}
    {% set names = [] %}
    {% for table in tables if icu_concepts.is_absent(table) %}{% do names.append(table.name) %}{% endfor %}
    {% do icu_concepts.say(
        icu_concepts.datasets()[dataset].title ~ ' in ' ~ icu_concepts.input_of(dataset) ~ ' has no ' ~ names | unique | sort | join(', ')
        ~ '. Optional tables that are absent are read as empty.'
    ) if names %}
{% endmacro %}
