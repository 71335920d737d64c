{# The marker lets the command pick out of dbt's output the lines that are meant for the user. #}
{% macro say(message) %}
    {% do log('[icu-concepts] ' ~ message, info=true) %}
{% endmacro %}

{% macro refuse(message) %}
    {% do exceptions.raise_compiler_error('[icu-concepts] ' ~ message) %}
{% endmacro %}

{# The command asks to be told what the record says, and what else its run must build. #}
{% macro command_listens() %}{{ return(env_var('ICU_CONCEPTS_REPORT_RECORD', '')) }}{% endmacro %}

{% macro report_to_command(subject, facts) %}
    {% do log('[icu-concepts ' ~ subject ~ '] ' ~ tojson(facts), info=true) if icu_concepts.command_listens() %}
{% endmacro %}
