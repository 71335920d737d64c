{# SQL that runs before each model's table is made, in its transaction. #}
{% macro prepare_table() %}
    {% do icu_concepts.this_run() if execute %}
    {{ return(adapter.dispatch('prepare_table', 'icu_concepts')() if execute else '') }}
{% endmacro %}

{% macro default__prepare_table() %}{{ return('') }}{% endmacro %}

{# Statements, each with its semicolon, that run once a table is made and before it is recorded. #}
{% macro finish_table() %}
    {{ return(adapter.dispatch('finish_table', 'icu_concepts')()) }}
{% endmacro %}

{% macro default__finish_table() %}{{ return('') }}{% endmacro %}

{# For a post-hook: the table that has just been filled, which need not have its final name yet. #}
{% macro new_table() %}
    {{ return(adapter.dispatch('new_table', 'icu_concepts')()) }}
{% endmacro %}

{% macro default__new_table() %}{{ return(this) }}{% endmacro %}
