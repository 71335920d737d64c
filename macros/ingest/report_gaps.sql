{#
    What a site should know of its results, given the rows of the tables that a build made or kept, by model: the cost of
    each optional table that has no rows, that there is no stay, and whose calendar the dates follow.
#}
{% macro gaps_of_export(tables, row_counts, zone) %}
    {% set gaps, staged = [], [] %}
    {% for table in tables if icu_concepts.is_site_export(table) and 'stg_' ~ table.name in row_counts %}
        {% do staged.append(table.name) %}
        {% if icu_concepts.is_optional(table) and not row_counts['stg_' ~ table.name] %}
            {% do gaps.append(table.name ~ ' is absent or empty: ' ~ table.config.meta.cost_of_absence) %}
        {% endif %}
    {% endfor %}
    {% do gaps.append('There is no ICU stay: no row of clif_adt has the location_category icu and an entry time') if row_counts.get('clif_stays') == 0 %}
    {% do gaps.append("Calendar dates are UTC's. For the site's own, name its zone in the option clif_timezone") if staged and zone == 'unset' %}
    {{ return(gaps) }}
{% endmacro %}

{# For plain dbt. The command has them in its summary. #}
{% macro report_gaps(results) %}
    {% if execute and flags.WHICH in ('build', 'run') and not flags.EMPTY and icu_concepts.is_built('clif')
        and not icu_concepts.is_sample_run() and not icu_concepts.command_listens() %}
        {% set built, counts = results | selectattr('status', 'eq', 'success') | map(attribute='node.name') | list, {} %}
        {% for row in icu_concepts.read_record() if row.model in built %}{% do counts.update({row.model: row.row_count | int}) %}{% endfor %}
        {% for gap in icu_concepts.gaps_of_export(graph.sources.values(), counts, icu_concepts.option('clif_timezone')) %}
            {% do icu_concepts.say(gap ~ '.') %}
        {% endfor %}
    {% endif %}
    {{ return('') }}
{% endmacro %}
