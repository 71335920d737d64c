{# The marker lets the command pick out of dbt's output the lines that are meant for the user. #}
{% macro say(message) %}
    {% do log('[icu-concepts] ' ~ message, info=true) %}
{% endmacro %}

{% macro refuse(message) %}
    {% do exceptions.raise_compiler_error('[icu-concepts] ' ~ message) %}
{% endmacro %}
