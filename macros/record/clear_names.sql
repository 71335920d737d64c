{# Before a build changes anything: sees to it that no table of the user's is lost to one of ours. #}
{% macro clear_names(selected, record) %}
    {% do adapter.dispatch('clear_names', 'icu_concepts')(selected, record) %}
{% endmacro %}

{# Other people query a server's tables, so none is even renamed unasked. #}
{% macro default__clear_names(selected, record) %}
    {% set recorded, foreign = record | map(attribute='model') | list, [] %}
    {% for node in selected if node.name not in recorded and adapter.get_relation(node.database, node.schema, node.alias) %}
        {% do foreign.append(node.schema ~ '.' ~ node.alias) %}
    {% endfor %}
    {% do icu_concepts.protect_foreign_tables(foreign | sort) %}
{% endmacro %}

{% macro protect_foreign_tables(names) %}
    {% if names and var('replace_foreign_tables', false) is not true %}
        {% do icu_concepts.refuse(
            'This build would replace tables that icu-concepts did not build: ' ~ icu_concepts.first_few(names)
            ~ '. No table was changed. Build beside them (--schema-prefix or the var schema_prefix), or allow it '
            ~ '(--replace-foreign-tables or the var replace_foreign_tables).'
        ) %}
    {% endif %}
{% endmacro %}

{# Clears up after a killed build, and moves a user's table out of the way of ours. #}
{% macro duckdb__clear_names(selected, record) %}
    {% set recorded = record | map(attribute='model') | list %}
    {% set selected_names = selected | map(attribute='name') | list %}
    {% set ours = graph.nodes.values() | selectattr('package_name', 'eq', 'icu_concepts')
        | selectattr('resource_type', 'in', ['model', 'seed']) %}
    {% for schema, nodes in ours | groupby('schema') %}
        {% set present = {} %}
        {% for row in list_relations_without_caching(api.Relation.create(database=target.database, schema=schema)) %}
            {% do present.update({row[1] | lower: api.Relation.create(
                database=target.database, schema=schema, identifier=row[1], type='view' if row[3] == 'view' else 'table'
            )}) %}
        {% endfor %}
        {% for node in nodes %}
            {# dbt drops the table that it replaced only after the commit. #}
            {% if node.alias ~ '__dbt_backup' in present %}
                {% do adapter.drop_relation(present[node.alias ~ '__dbt_backup']) %}
            {% endif %}
            {% if node.alias in present and node.name in selected_names and node.name not in recorded %}
                {% do icu_concepts.set_aside(present[node.alias], present) %}
            {% endif %}
        {% endfor %}
    {% endfor %}
{% endmacro %}

{# A table without rows is what `--empty` leaves, and may be replaced. #}
{% macro set_aside(relation, taken) %}
    {% if relation.is_view or run_query('select 1 from ' ~ relation ~ ' limit 1').rows %}
        {% set names = [] %}
        {% for number in range(1, taken | length + 1) %}
            {% do names.append(relation.identifier | lower ~ '_old' ~ (number if number > 1 else '')) %}
        {% endfor %}
        {% set name = names | reject('in', taken) | first %}
        {# DuckDB cannot rename a table that has an index. #}
        {% do drop_indexes_on_relation(relation) %}
        {% do adapter.rename_relation(relation, relation.replace_path(identifier=name)) %}
        {% do icu_concepts.say(
            relation.schema ~ '.' ~ relation.identifier ~ ' is not in the record of built tables. It is kept as ' ~ name ~ '.'
        ) %}
    {% endif %}
{% endmacro %}
