{# dbt only counts a test's rows. This names the checks behind them, and shows no row. #}
{% macro report_broken_checks(results) %}
    {% if not execute %}{{ return('') }}{% endif %}
    {% for result in results
        if result.status in ('fail', 'warn') and result.node.package_name == 'icu_concepts'
        and result.node.test_metadata and result.node.test_metadata.name == 'checks' %}
        {% set counts = run_query(
            'select broken_check, is_error, count(*), min(offender) from (' ~ result.node.compiled_code ~ '\n) as broken group by 1, 2 order by 1'
        ) %}
        {% for name, is_error, rows, offender in counts %}
            {% do icu_concepts.say(
                ('Failed: ' if is_error else 'Warning: ') ~ result.node.attached_node.split('.')[-1]
                ~ ' breaks the check "' ~ name ~ '" ('
                ~ (offender if name.startswith('row count') else rows ~ (' row' if rows == 1 else ' rows')) ~ ').'
            ) %}
        {% endfor %}
    {% endfor %}
    {{ return('') }}
{% endmacro %}
