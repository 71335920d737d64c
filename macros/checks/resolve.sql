{#
    Checks name other tables as `@model`. They must be ancestors, which exist whenever the tested table does.
    `$option` is the value that the table was built with, and a seed has only the rows that were then in force.
#}
{% macro resolved_check(sql, node) %}
    {% set ancestors, resolved, built = icu_concepts.lineage(node.unique_id), [], {} %}
    {% set parts = modules.re.split('([@$]\\w+)', sql) %}
    {% for part in parts %}
        {% set other = icu_concepts.node_named(part[1:]) if loop.index0 is odd and part[0] == '@' else none %}
        {% set has_options = other and 'only_with' in other.config.get('column_types', {}) %}
        {% do built.update(icu_concepts.options_as_built(node)) if not built and (has_options or part[:1] == '$') %}
        {% if loop.index0 is even %}
            {% do resolved.append(part) %}
        {% elif part[0] == '$' %}
            {% do resolved.append(built[part[1:]] if built[part[1:]] is number else icu_concepts.literal(built[part[1:]])) %}
        {% elif not other or other.unique_id not in ancestors %}
            {% do icu_concepts.refuse('A check of ' ~ node.name ~ ' names ' ~ part ~ ', which is not among its ancestors.') %}
        {% elif has_options %}
            {% set conditions = [''] %}
            {% for name in icu_concepts.options_read_by(ancestors) %}
                {% do conditions.append(name ~ '=' ~ built[name]) %}
            {% endfor %}
            {% do resolved.append(
                '(select * from ' ~ other.relation_name ~ " where coalesce(only_with, '') in ('" ~ conditions | join("', '") ~ "'))"
                ~ ('' if loop.nextitem.startswith(' as ') else ' as ' ~ other.name)
            ) %}
        {% else %}
            {% do resolved.append(other.relation_name) %}
        {% endif %}
    {% endfor %}
    {{ return(resolved | join) }}
{% endmacro %}

{# `dbt test` may be given other options than the build was. #}
{% macro options_as_built(node) %}
    {% set values = icu_concepts.option_values(pinned=icu_concepts.is_pinned(node.name)) %}
    {% for row in (icu_concepts.read_record([node.name]) if flags.WHICH == 'test' else []) %}
        {% do values.update(fromjson(row.options)) %}
    {% endfor %}
    {{ return(values) }}
{% endmacro %}
