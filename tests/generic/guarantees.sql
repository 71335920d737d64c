{# What the model's SQL guarantees: its key, grain and row count, and its `must` conditions. A break is an error. #}
{% test guarantees(model) %}
    {% if not execute %}{{ return('select 1 from ' ~ model) }}{% endif %}
    {% set node = icu_concepts.tested_node(model) %}
    {% set table, meta = node.relation_name, node.config.meta %}
    {% set checks = icu_concepts.row_checks(table, meta, meta.get('must', {})) %}
    {% do checks.extend(icu_concepts.key_checks(table, meta)) if meta.key %}
    {% do checks.extend(icu_concepts.row_count_checks(table, meta)) if 'row_count' in meta and not flags.EMPTY %}
    {% do checks.append(icu_concepts.sequence_check(table, meta.sequence)) if 'sequence' in meta %}
    {% do checks.append(icu_concepts.intervals_check(table, meta.intervals)) if 'intervals' in meta %}
    {{ icu_concepts.all_broken_rows(checks, node) }}
{% endtest %}
