{# Makes a model's table by dbt's own `table`, with our steps as its first hooks. They share its transaction. #}
{% macro make_by_dbt(materialization) %}
    {% do pre_hooks.insert(0, {'sql': '{{ icu_concepts.prepare_table() }}', 'transaction': true}) %}
    {% do post_hooks.insert(0, {'sql': '{{ icu_concepts.check_and_record() }}', 'transaction': true}) %}
    {% do materialization() %}
{% endmacro %}

{% macro default__make_table() %}
    {% do icu_concepts.make_by_dbt(dbt.materialization_table_default) %}
{% endmacro %}

{# For a table that has just been filled. A refusal leaves the earlier table and its entry as they were. #}
{% macro check_and_record() %}
    {% set recording, source_table = icu_concepts.record_build() | trim, icu_concepts.source_of(model) %}
    {% do adapter.execute(recording) if recording %}
    {% if source_table and not flags.EMPTY %}
        {% do icu_concepts.check_whole(source_table, icu_concepts.new_table(), icu_concepts.accepts_partial_input()) %}
    {% endif %}
    {{ return('') }}
{% endmacro %}

{# False if someone has since added or deleted rows. #}
{% macro is_as_built(recorded) %}
    {{ return(adapter.dispatch('is_as_built', 'icu_concepts')(recorded)) }}
{% endmacro %}

{% macro default__is_as_built(recorded) %}
    {{ return(adapter.execute('select count(*) from ' ~ this, fetch=true)[1][0][0] == recorded.row_count) }}
{% endmacro %}

{# SQL that runs before each model's table is made, in its transaction. #}
{% macro prepare_table() %}
    {{ return(adapter.dispatch('prepare_table', 'icu_concepts')()) }}
{% endmacro %}

{% macro default__prepare_table() %}{{ return('') }}{% endmacro %}

{# Statements, each with its semicolon, that run once a table is made and before it is recorded. #}
{% macro finish_table() %}
    {{ return(adapter.dispatch('finish_table', 'icu_concepts')()) }}
{% endmacro %}

{% macro default__finish_table() %}{{ return('') }}{% endmacro %}

{# The table that has just been filled, which need not have its final name yet. #}
{% macro new_table() %}
    {{ return(adapter.dispatch('new_table', 'icu_concepts')()) }}
{% endmacro %}

{% macro default__new_table() %}{{ return(this) }}{% endmacro %}
