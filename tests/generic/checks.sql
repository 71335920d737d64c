{#
    All that a model's YAML declares. It is an error to break what the SQL guarantees: the key, grain and row count, the
    `must` conditions and, in an adapter's input, the contract. Real data may break the `should` conditions and a
    release's known row count, so those only warn.
#}
{% test checks(model) %}
    {{ config(error_if='!= 0 and bool_or(is_error)') }}
    {% if not execute %}{{ return('select 1 from ' ~ model) }}{% endif %}
    {% set node = icu_concepts.tested_node() %}
    {% set table, own = node.relation_name, node.config.meta %}

    {% set errors = icu_concepts.row_checks(table, own, own.get('must_here', {})) %}
    {% do errors.extend(icu_concepts.row_count_checks(table, own)) if 'row_count' in own and not flags.EMPTY %}
    {% for meta in [own, icu_concepts.input_contracts().get(node.name)] if meta %}
        {% do errors.extend(icu_concepts.row_checks(table, meta, meta.get('must', {}))) %}
        {% do errors.extend(icu_concepts.key_checks(table, meta)) if meta.key and (loop.first or meta.key != own.key) %}
        {% do errors.append(icu_concepts.sequence_check(table, meta.sequence)) if 'sequence' in meta %}
        {% do errors.append(icu_concepts.intervals_check(table, meta.intervals)) if 'intervals' in meta %}
    {% endfor %}

    {% set warnings = icu_concepts.row_checks(table, own, own.get('should', {})) %}
    {% do warnings.extend(icu_concepts.known_rows_checks(table, node)) if 'known_rows' in own %}
    {{ icu_concepts.all_broken_rows(errors, warnings, node) }}
{% endtest %}
