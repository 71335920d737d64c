{# Which of its declared columns a source must have. Its `optional_columns` may be absent, and are then read as NULL. #}

{# The header is never repeated: in a file that was converted without one, it is a patient's row. #}
{% macro check_columns(table, label, header, advice='') %}
    {% set missing = table.columns | reject('in', header) | reject('in', table.config.meta.get('optional_columns', [])) | list %}
    {% if missing %}
        {% do icu_concepts.refuse(label ~ ' lacks the column' ~ ('s ' if missing | length > 1 else ' ') ~ missing | join(', ') ~ '.' ~ advice) %}
    {% endif %}
    {% set forms, complete = table.config.meta.get('needs_one_of', []), [] %}
    {% for names in forms if not names | reject('in', header) | list %}{% do complete.append(names) %}{% endfor %}
    {% if forms and not complete %}
        {% do icu_concepts.refuse(label ~ ' needs either ' ~ forms | map('join', ' with ') | join(', or ') ~ '.' ~ advice) %}
    {% endif %}
    {% for name in table.columns if name ~ '_1' in header %}
        {% do icu_concepts.refuse(label ~ ' has two columns called ' ~ name ~ '. Keep one.') %}
    {% endfor %}
{% endmacro %}

{# The table with only those of its columns that are in the header. #}
{% macro with_columns_in(table, header) %}
    {{ return(dict(table, columns=dict(table.columns.items() | selectattr(0, 'in', header | list)))) }}
{% endmacro %}

{% macro null_as(column) %}
    {% set types = {'varchar': icu_concepts.text_type(), 'double': adapter.dispatch('type_double', 'icu_concepts')()} %}
    {{ return('cast(null as ' ~ types.get(column.data_type, column.data_type) ~ ')') }}
{% endmacro %}

{# A query for the columns in the header, widened to all of the table's. #}
{% macro with_absent_columns(table, header, query) %}
    {% if not table.columns | reject('in', header) | list %}{{ return(query) }}{% endif %}
    {% set selected = [] %}
    {% for name, column in table.columns.items() %}
        {% do selected.append(name if name in header else icu_concepts.null_as(column) ~ ' as ' ~ name) %}
    {% endfor %}
    {{ return('select ' ~ selected | join(', ') ~ ' from (' ~ query ~ ') as stored') }}
{% endmacro %}
