{# Looks at a table's columns and first rows. A program that saved the file again has left its marks all through it. #}
{% macro check_content(table, candidate) %}
    {% set rows = [] %}
    {% for part in icu_concepts.parts_of(table, candidate) %}
        {% set types = icu_concepts.column_types(part.reader) %}
        {% set first_rows = '(select * from ' ~ part.reader ~ ' limit 20000)' %}
        {% do icu_concepts.check_release(table, part.label, types | list) %}
        {% do icu_concepts.check_columns(table, part.label, types | list, candidate.form) %}
        {% do icu_concepts.check_text(table, part.label, first_rows) %}
        {% do rows.extend(run_query(
            'select count(columns(*)) from (' ~ icu_concepts.select_converted(table, part.label, first_rows, types) ~ ')'
        )[0].values()) %}
    {% endfor %}
    {% if not rows | select | list %}
        {% do icu_concepts.refuse(candidate.label ~ ' has a header but no rows. Download it again.') %}
    {% endif %}
{% endmacro %}

{# The header is never repeated: in a file without one, it is a patient's row. #}
{% macro check_columns(table, label, header, form) %}
    {% set missing = table.columns | reject('in', header) | list %}
    {% if form == 'csv' and missing == table.columns | list %}
        {% do icu_concepts.refuse(
            label ~ ' has no header with the columns ' ~ missing | join(', ') ~ '. One of its first lines must '
            ~ 'name them, and every row must have as many fields as that line.'
        ) %}
    {% elif missing %}
        {% do icu_concepts.refuse(label ~ ' lacks the column' ~ ('s ' if missing | length > 1 else ' ') ~ missing | join(', ') ~ '.') %}
    {% endif %}
    {% for name in table.columns if name ~ '_1' in header %}
        {% do icu_concepts.refuse(label ~ ' has two columns called ' ~ name ~ '. Keep one.') %}
    {% endfor %}
{% endmacro %}

{#
    Faults that leave text valid but wrong. NA is also a real value, though a rare one in columns that have empty cells
    too. Where it stands for missing values, the column has no empty cell.
#}
{% macro check_text(table, label, first_rows) %}
    {% set query %}
        select
            name,
            max(value) filter (where value in ('NA', 'NULL', '\N', '<NA>', 'nan')) as marker,
            count_if(value in ('NA', 'NULL', '\N', '<NA>', 'nan')) * 100 >= count(*) and count_if(value = '') = 0 as is_marked,
            count_if(value like ' _%') > 1 and count_if(value like ' %' or value = '') = count(*) as is_padded
        from (
            unpivot (select coalesce(columns('(?i)^({{ table.columns | join("|") }})$')::varchar, '') from {{ first_rows }})
            on columns(*) into name name value value
        )
        group by name
        order by name
    {% endset %}
    {% for name, marker, is_marked, is_padded in run_query(query) %}
        {% set is_text = table.columns[name | lower].data_type == 'varchar' %}
        {% if (is_marked if is_text else marker and marker != 'nan') %}
            {% do icu_concepts.refuse(
                label ~ ' has ' ~ marker ~ ' for missing values in ' ~ name | lower ~ ', which cannot be told from real text. '
                ~ 'Save it with empty fields instead (in R: na = ""), or use the original file.'
            ) %}
        {% elif is_text and is_padded %}
            {% do icu_concepts.refuse(
                label ~ ' has a space before every value of ' ~ name | lower ~ '. Save it without spaces after the separators.'
            ) %}
        {% endif %}
    {% endfor %}
{% endmacro %}
