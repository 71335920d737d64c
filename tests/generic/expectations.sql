{# What real data may break: a release's known row count, and the model's `should` conditions. A break is a warning. #}
{% test expectations(model) %}
    {{ config(severity='warn') }}
    {% if not execute %}{{ return('select 1 from ' ~ model) }}{% endif %}
    {% set node = icu_concepts.tested_node(model) %}
    {% set table, meta = node.relation_name, node.config.meta %}
    {% set checks = icu_concepts.row_checks(table, meta, meta.get('should', {})) %}
    {% do checks.extend(icu_concepts.known_rows_checks(table, node)) if 'known_rows' in meta %}
    {{ icu_concepts.all_broken_rows(checks, node) }}
{% endtest %}
