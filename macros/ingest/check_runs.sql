{#
    Faults that no single cell shows, but a run of rows does: a program that saved the file again has left its marks
    all through it, or through one shard or one appended piece. `run` is SQL that names a row's run, `types` are those
    of `rows`, and text is judged in runs of at least `fewest_rows`.
#}
{% macro check_runs(table, label, rows, types, run, fewest_rows) %}
    {# Telling days apart takes most of the time. Counting each midnight as a day of its own misses no fault. #}
    {% set fault = icu_concepts.fault_of_runs(table, label, rows, types, run, fewest_rows, '')
        and icu_concepts.fault_of_runs(table, label, rows, types, run, fewest_rows, 'distinct ') %}
    {% do icu_concepts.refuse(fault) if fault %}
{% endmacro %}

{% macro fault_of_runs(table, label, rows, types, run, fewest_rows, distinct) %}
    {% set counts, faults = ['count(*) as all_rows'], [] %}
    {% for name, found in types.items() if name in table.columns %}
        {% set text = 'cast(' ~ name ~ ' as ' ~ icu_concepts.text_type() ~ ')' %}
        {% if name in icu_concepts.times_of(table) and (found.startswith('timestamp') or icu_concepts.is_text(found)) %}
            {% set seconds = icu_concepts.epoch_seconds(name if found.startswith('timestamp') else 'try_cast(' ~ text ~ ' as timestamp)') %}
            {% set at_midnight = ' filter (where floor(@ / 86400) * 86400 = @) as '.replace('@', seconds) %}
            {% do counts.extend([
                'count(' ~ seconds ~ ') as ' ~ name ~ '_times',
                'count(*)' ~ at_midnight ~ name ~ '_midnights',
                'count(' ~ distinct ~ seconds ~ ')' ~ at_midnight ~ name ~ '_days',
            ]) %}
            {# In the demo, at most 6% of a column's times are at midnight. A few in a row may be chance. #}
            {% do faults.append((
                'bool_or(@_midnights = @_times and @_days >= 5) or (sum(@_midnights) * 2 > sum(@_times) and sum(@_days) >= 50)'.replace('@', name),
                icu_concepts.literal(label ~ ' has dates without their time of day in ' ~ name ~ ': row after row is at midnight. Use the original file.'),
            )) %}
        {% elif table.columns[name].data_type == 'varchar' and icu_concepts.is_text(found) %}
            {% set marks = icu_concepts.missing_marks() %}
            {# Among the many runs of a whole table, some would be full of real NAs. #}
            {% do marks.remove('NA') if fewest_rows > 1 and name in table.config.meta.get('may_hold_na', []) %}
            {% set is_mark = ' filter (where ' ~ text ~ ' in (' ~ icu_concepts.literals(marks) ~ ')) as ' %}
            {% do counts.extend([
                'count(*)' ~ is_mark ~ name ~ '_marks',
                'max(' ~ text ~ ')' ~ is_mark ~ name ~ '_mark',
                'count(*) filter (where ' ~ text ~ " <> '') as " ~ name ~ '_filled',
                'count(*) filter (where ' ~ text ~ " like ' %') as " ~ name ~ '_padded',
            ]) %}
            {# NA is also a real value, though a rare one. Where it stands for missing values, no cell is empty. #}
            {% do faults.append((
                ('bool_or(all_rows >= ' ~ fewest_rows ~ ' and @_marks * 100 >= all_rows and @_filled = all_rows)').replace('@', name),
                icu_concepts.mark_message(label, name, 'max(' ~ name ~ '_mark)'),
            )) %}
            {% do faults.append((
                ('bool_or(@_padded >= ' ~ [2, fewest_rows] | max ~ ' and @_padded = @_filled)').replace('@', name),
                icu_concepts.literal(label ~ ' has a space before every value of ' ~ name ~ '. Save it without spaces after the separators.'),
            )) %}
        {% endif %}
    {% endfor %}
    {% set query %}
        select case {% for condition, message in faults %}
            when {{ condition }} then {{ message }}{% endfor %}
        end as fault
        from (select {{ counts | join(', ') }} from {{ rows }} group by {{ run }}) as runs
    {% endset %}
    {{ return(run_query(query)[0][0] if faults else none) }}
{% endmacro %}

{% macro rows_in_a_run() %}{{ return(4096) }}{% endmacro %}

{# Staging keeps neighbouring rows together, so its table shows the runs of the whole source. #}
{% macro check_staged_runs(table, staged) %}
    {% set label, types = 'The table ' ~ table.name ~ ' in ' ~ icu_concepts.input_of(table.config.meta.dataset), {} %}
    {# Some staging models rename columns. #}
    {% set staged_names = run_query('select * from ' ~ staged ~ ' limit 0').column_names %}
    {% for name, column in table.columns.items() if name in staged_names %}{% do types.update({name: column.data_type}) %}{% endfor %}
    {% set rows = '(select *, ' ~ adapter.dispatch('row_position', 'icu_concepts')() ~ ' as row_position from ' ~ staged ~ ') as numbered' %}
    {# No earlier check has seen a server's first rows, so there a table that is shorter than a run is judged too. #}
    {% set is_short = not icu_concepts.reads_files() and run_query('select count(*) from ' ~ staged)[0][0] < 1000 %}
    {% do icu_concepts.check_runs(table, label, rows, types, 'floor(row_position / ' ~ icu_concepts.rows_in_a_run() ~ ')', 50 if is_short else 1000) %}
{% endmacro %}

{% macro duckdb__row_position() %}rowid{% endmacro %}
