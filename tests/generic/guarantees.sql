{#
    What the model's SQL guarantees: its key, grain and row count, and its `must` conditions. An adapter's input also
    meets its contract. A break is an error.
#}
{% test guarantees(model) %}
    {% if not execute %}{{ return('select 1 from ' ~ model) }}{% endif %}
    {% set node = icu_concepts.tested_node(model) %}
    {% set table, own = node.relation_name, node.config.meta %}
    {% set checks = icu_concepts.row_checks(table, own, own.get('must_here', {})) %}
    {% do checks.extend(icu_concepts.row_count_checks(table, own)) if 'row_count' in own and not flags.EMPTY %}
    {% for meta in [own, icu_concepts.input_contracts().get(node.name)] if meta %}
        {% do checks.extend(icu_concepts.row_checks(table, meta, meta.get('must', {}))) %}
        {% do checks.extend(icu_concepts.key_checks(table, meta)) if meta.key and (loop.first or meta.key != own.key) %}
        {% do checks.append(icu_concepts.sequence_check(table, meta.sequence)) if 'sequence' in meta %}
        {% do checks.append(icu_concepts.intervals_check(table, meta.intervals)) if 'intervals' in meta %}
    {% endfor %}
    {{ icu_concepts.all_broken_rows(checks, node) }}
{% endtest %}
