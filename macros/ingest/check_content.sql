{# Looks at a table's columns and first rows, so that most damage is refused at once, before any table is changed. #}
{% macro check_content(table, candidate) %}
    {% do icu_concepts.check_discretion(candidate) if candidate.form == 'duckdb' %}
    {% set rows, is_export = [], icu_concepts.is_site_export(table) %}
    {% for part in icu_concepts.parts_of(table, candidate) %}
        {% do icu_concepts.check_release(table, part.label, part.types | list) %}
        {% do icu_concepts.check_columns(table, part.label, part.types | list) %}
        {% do run_query('create or replace temporary table first_rows as ' ~ icu_concepts.first_rows(part.reader)) %}
        {% set start, stored = dict(part, reader='first_rows', cells='first_rows'), icu_concepts.with_columns_in(table, part.types) %}
        {% set in_full, intact = icu_concepts.midnight_in_full(table, start), icu_concepts.intact_rows(stored, start) %}
        {% do rows.extend(run_query(
            'select count(columns(*)) from (' ~ icu_concepts.select_converted(stored, part.label, intact, part.types, none, in_full) ~ ')'
        )[0].values()) %}
        {% do icu_concepts.check_runs(table, part.label, start.reader, part.types, '()', 1) if not is_export %}
        {% do icu_concepts.check_clocks(table, start) %}
        {% do run_query('drop table temp.first_rows') %}
        {% if candidate.form == 'shards' and not is_export %}
            {% set starts = part.reader ~ ' where file_row_number < ' ~ icu_concepts.rows_in_a_run() %}
            {% do icu_concepts.check_runs(table, 'A shard of ' ~ candidate.label, starts, part.types, 'filename', 1000) %}
        {% endif %}
    {% endfor %}
    {% if not rows | select | list and not icu_concepts.is_optional(table) %}
        {% do icu_concepts.refuse(candidate.label ~ ' has a header but no rows. ' ~ ('Export' if is_export else 'Download') ~ ' it again.') %}
    {% endif %}
{% endmacro %}

{# A DuckDB file needs no verification, but it is the plugin that keeps its cells out of the errors that dbt logs. #}
{% macro check_discretion(candidate) %}
    {% if not icu_concepts.has_plugin() and not icu_concepts.skips_verification() %}
        {% do icu_concepts.refuse(
            "Values of " ~ candidate.path ~ " could reach dbt's log. Add the line `plugins: [{module: icu_concepts.dbt_plugin}]` "
            ~ 'to your target in profiles.yml. Or go on without it, with the var skip_verification: true.'
        ) %}
    {% endif %}
{% endmacro %}

{% macro first_rows(reader) %}{{ return('(select * from ' ~ reader ~ ' limit 20000)') }}{% endmacro %}

{# Text without any clock is refused however few its rows, unless it is one midnight beside other columns' times. #}
{% macro check_clocks(table, part) %}
    {% set names, counts = [], [] %}
    {% for name in icu_concepts.times_of(table) if icu_concepts.is_text(part.types[name]) %}
        {% set text = 'nullif("' ~ name ~ "\"::varchar, '')" %}
        {% do names.append(name) %}
        {% do counts.append('count(distinct ' ~ text ~ ') as ' ~ name ~ ', count(*) filter (where contains(' ~ text ~ ", ':')) as " ~ name ~ '_clocks') %}
    {% endfor %}
    {% set found = run_query('select ' ~ counts | join(', ') ~ ' from ' ~ part.reader)[0].values() | list if names else [] %}
    {% for name, values, clocks in zip(names, found[::2], found[1::2]) if not clocks and values > (1 if found[1::2] | sum else 0) %}
        {% do icu_concepts.refuse(part.label ~ ' has dates without their time of day in ' ~ name ~ '. Use the original file.') %}
    {% endfor %}
{% endmacro %}

{#
    The columns whose first rows write 00:00:00, or in a site's export a zone. R leaves out the time at midnight, but
    then does so at every midnight.
#}
{% macro midnight_in_full(table, part) %}
    {% set tests, parts = [], icu_concepts.time_patterns() %}
    {% set sign = '00:00:00' ~ ('|[ T]00:00|' ~ parts.clock ~ parts.zone if icu_concepts.is_site_export(table) else '') %}
    {% for name in icu_concepts.times_of(table) if icu_concepts.is_text(part.types[name]) %}
        {% do tests.append("max('" ~ name ~ "') filter (where regexp_matches(\"" ~ name ~ "\"::varchar, '" ~ sign ~ "')) as " ~ name) %}
    {% endfor %}
    {% set query = 'select ' ~ tests | join(', ') ~ ' from ' ~ icu_concepts.first_rows(part.reader) %}
    {{ return(run_query(query)[0].values() | select | list if tests else []) }}
{% endmacro %}
