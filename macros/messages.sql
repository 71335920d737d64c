{# The marker lets the command pick out of dbt's output the lines that are meant for the user. #}
{% macro say(message) %}
    {% do log('[icu-concepts] ' ~ message, info=true) %}
{% endmacro %}

{% macro refuse(message) %}
    {% do exceptions.raise_compiler_error('[icu-concepts] ' ~ message) %}
{% endmacro %}

{# DuckDB's SQL that stops its query with a message for the user. #}
{% macro stop(message) %}
    {{ return('error(' ~ icu_concepts.literal('[icu-concepts] ' ~ message) ~ ')') }}
{% endmacro %}

{# The command asks to be told what the record says, and what else its run must build. #}
{% macro command_listens() %}{{ return(env_var('ICU_CONCEPTS_REPORT_RECORD', '')) }}{% endmacro %}

{% macro report_to_command(subject, facts) %}
    {% do log('[icu-concepts ' ~ subject ~ '] ' ~ tojson(facts), info=true) if icu_concepts.command_listens() %}
{% endmacro %}

{% macro first_few(names, shown=8) %}
    {{ return(names[:shown] | join(', ') ~ (' and ' ~ (names | length - shown) ~ ' more' if names | length > shown else '')) }}
{% endmacro %}
