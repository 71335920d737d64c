{#
    Faults that no single cell shows, but a run of rows does: a program that saved the file again has left its marks
    all through it, or through one shard or one appended piece. `run` is SQL that names a row's run, `types` are those
    of `rows`, and text is judged in runs of at least `fewest_rows`.
#}
{% macro check_runs(table, label, rows, types, run, fewest_rows) %}
    {% set counts, faults = ['count(*) as all_rows'], [] %}
    {% for name, found in types.items() if name in table.columns %}
        {% set value, own = '"' ~ name ~ '"', '"' ~ name ~ ' ' %}
        {% if name in icu_concepts.times_of(table) and (found.startswith('timestamp') or icu_concepts.is_text(found)) %}
            {% set seconds = 'epoch(' ~ (value if found.startswith('timestamp') else 'try_cast(' ~ value ~ '::varchar as timestamp)') ~ ')' %}
            {% set at_midnight = ' filter (where try_cast(' ~ seconds ~ ' as bigint) % 86400 = 0) as ' %}
            {% do counts.extend([
                'count(' ~ seconds ~ ') as ' ~ own ~ 'times"',
                'count(*)' ~ at_midnight ~ own ~ 'midnights"',
                'count(distinct ' ~ seconds ~ ')' ~ at_midnight ~ own ~ 'days"',
            ]) %}
            {# In the demo, at most 6% of a column's times are at midnight. A few in a row may be chance. #}
            {% do faults.append((
                'bool_or(@midnights" = @times" and @days" >= 5) or (sum(@midnights") * 2 > sum(@times") and sum(@days") >= 50)'.replace('@', own),
                icu_concepts.stop(label ~ ' has dates without their time of day in ' ~ name ~ ': row after row is at midnight. Use the original file.'),
            )) %}
        {% elif table.columns[name].data_type == 'varchar' and icu_concepts.is_text(found) %}
            {% set text = value ~ '::varchar' %}
            {% set marks = icu_concepts.missing_marks() %}
            {# Among the many runs of a whole table, some would be full of real NAs. #}
            {% do marks.remove('NA') if fewest_rows > 1 and name in table.config.meta.get('may_hold_na', []) %}
            {% set is_mark = ' filter (where ' ~ text ~ ' in (' ~ icu_concepts.literals(marks) ~ ')) as ' %}
            {% do counts.extend([
                'count(*)' ~ is_mark ~ own ~ 'marks"',
                'max(' ~ text ~ ')' ~ is_mark ~ own ~ 'mark"',
                'count(*) filter (where ' ~ text ~ " <> '') as " ~ own ~ 'filled"',
                'count(*) filter (where ' ~ text ~ " ^@ ' ') as " ~ own ~ 'padded"',
            ]) %}
            {# NA is also a real value, though a rare one. Where it stands for missing values, no cell is empty. #}
            {% do faults.append((
                ('bool_or(all_rows >= ' ~ fewest_rows ~ ' and @marks" * 100 >= all_rows and @filled" = all_rows)').replace('@', own),
                icu_concepts.stop_at_mark(label, name, 'max(' ~ own ~ 'mark")'),
            )) %}
            {% do faults.append((
                ('bool_or(@padded" >= ' ~ [2, fewest_rows] | max ~ ' and @padded" = @filled")').replace('@', own),
                icu_concepts.stop(label ~ ' has a space before every value of ' ~ name ~ '. Save it without spaces after the separators.'),
            )) %}
        {% endif %}
    {% endfor %}
    {% set query %}
        select case {% for condition, stop in faults %}
            when {{ condition }} then {{ stop }}{% endfor %}
        end is null as is_sound
        from (select {{ counts | join(', ') }} from {{ rows }} group by {{ run }})
    {% endset %}
    {% do run_query(query) if faults %}
{% endmacro %}

{% macro rows_in_a_run() %}{{ return(4096) }}{% endmacro %}

{# Staging keeps neighbouring rows together, so its table shows the runs of the whole source. #}
{% macro check_staged_runs(table, staged) %}
    {% set label = 'The table ' ~ table.name ~ ' in ' ~ icu_concepts.input_of(table.config.meta.dataset) %}
    {% do icu_concepts.check_runs(table, label, staged, icu_concepts.column_types(staged), 'rowid // ' ~ icu_concepts.rows_in_a_run(), 1000) %}
{% endmacro %}
