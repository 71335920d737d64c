{# For the command's summary. #}
{% macro report_row_counts() %}
    {% if execute and icu_concepts.command_listens() %}
        {% set counts = {} %}
        {% for row in icu_concepts.read_record() %}
            {% do counts.update({row.model: row.row_count | int}) %}
        {% endfor %}
        {% do icu_concepts.report_to_command('rows', counts) %}
    {% endif %}
    {{ return('') }}
{% endmacro %}
