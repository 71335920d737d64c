{# Looks for the faults that only a staging table's rows together can show. #}
{% macro check_whole(table, staged, may_be_partial) %}
    {% if icu_concepts.is_site_export(table) %}
        {% do icu_concepts.check_staged_export(table, staged) %}
    {% else %}
        {% do icu_concepts.check_staged_runs(table, staged) %}
        {% do icu_concepts.check_repeats(table, staged) %}
        {% do icu_concepts.check_lab_items(table) %}
    {% endif %}
    {% do icu_concepts.check_coverage(table, staged, may_be_partial) %}
{% endmacro %}

{#
    For a staging table whose source is unchanged, since the stays, their ids or the dictionary may not be. False if the table must
    be made again all the same, so that its record says that it is partial.
#}
{% macro may_stay_staged() %}
    {% set table = icu_concepts.source_of(model) %}
    {% do icu_concepts.check_id_spelling(table, this) if icu_concepts.is_site_export(table) %}
    {% if table.name not in icu_concepts.coverage_rules() %}
        {{ return(true) }}
    {% endif %}
    {% do icu_concepts.check_lab_items(table) %}
    {% set is_partial = icu_concepts.this_run().entries[model.name].partial_input %}
    {% set is_too_low = icu_concepts.check_coverage(table, this, is_partial or icu_concepts.accepts_partial_input()) %}
    {{ return(is_partial or not is_too_low) }}
{% endmacro %}

{% macro accepts_partial_input() %}{{ return(var('partial_input', false) is true) }}{% endmacro %}
