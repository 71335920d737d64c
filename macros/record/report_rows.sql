{# For the command's summary, where it cannot open the database itself. #}
{% macro report_row_counts() %}
    {% if execute and env_var('ICU_CONCEPTS_REPORT_ROWS', '') %}
        {% set counts = {} %}
        {% for row in icu_concepts.read_record() %}
            {% do counts.update({row.model: row.row_count | int}) %}
        {% endfor %}
        {% do log('[icu-concepts rows] ' ~ tojson(counts), info=true) %}
    {% endif %}
    {{ return('') }}
{% endmacro %}
