{#
    A source table as it is stored, with all its columns: a list of `reader`, for a from clause, and `types`, by
    lower-case name. It is empty if the table is not there.
#}
{% macro source_parts(table) %}
    {{ return(adapter.dispatch('source_parts', 'icu_concepts')(table)) }}
{% endmacro %}

{% macro duckdb__source_parts(table) %}
    {% set parts = [] %}
    {% for candidate in icu_concepts.candidates_for(table, icu_concepts.tables_in(table.config.meta.dataset)) %}
        {% for part in icu_concepts.parts_of(table, candidate) %}
            {% do parts.append({'reader': part.reader, 'types': icu_concepts.column_types(part.reader)}) %}
        {% endfor %}
    {% endfor %}
    {{ return(parts) }}
{% endmacro %}

{# Those of these columns that every part has. #}
{% macro columns_of_all(parts, names) %}
    {% set present = [] %}
    {% for name in names if parts | selectattr('types.' ~ name) | list | length == parts | length %}
        {% do present.append(name) %}
    {% endfor %}
    {{ return(present) }}
{% endmacro %}

{% macro source_named(name) %}
    {{ return(graph.sources.values() | selectattr('package_name', 'eq', 'icu_concepts') | selectattr('name', 'eq', name) | first) }}
{% endmacro %}

{# Whether a table that a check would like to read is there. It may lie outside the selection, so a damaged one is refused here. #}
{% macro can_consult(table) %}
    {{ return(adapter.dispatch('can_consult', 'icu_concepts')(table)) }}
{% endmacro %}

{% macro duckdb__can_consult(table) %}
    {% set dataset = table.config.meta.dataset %}
    {% set is_there = icu_concepts.candidates_for(table, icu_concepts.tables_in(dataset)) | length > 0 %}
    {% do icu_concepts.check_input(dataset, [table], []) if is_there %}
    {{ return(is_there) }}
{% endmacro %}
