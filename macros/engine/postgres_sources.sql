{# A source table's columns, each with its type and whether we may read it. Empty if there is no such table. #}
{% macro postgres_source(table) %}
    {% set rows = run_query(
        "select attname, format_type(atttypid, null), has_schema_privilege(relnamespace, 'usage') and has_column_privilege(attrelid, attnum, 'select')"
        ~ ' from pg_attribute inner join pg_class on attrelid = pg_class.oid'
        ~ ' where attnum > 0 and not attisdropped and attrelid = ' ~ icu_concepts.postgres_oid(table.schema, table.identifier)
    ) %}
    {% set columns = {} %}
    {% for name, type, is_readable in rows %}
        {% do columns.update({name: {'type': type, 'is_readable': is_readable}}) %}
    {% endfor %}
    {{ return(columns) }}
{% endmacro %}

{# Not `to_regclass`, which fails in a schema that is closed to us. #}
{% macro postgres_oid(schema, name) -%}
    (
        select pg_class.oid from pg_class inner join pg_namespace on relnamespace = pg_namespace.oid
        where nspname = {{ icu_concepts.literal(schema) }} and relname = {{ icu_concepts.literal(name) }}
    )
{%- endmacro %}

{# A table that is there but cannot be used stops the run now, before anything is changed. #}
{% macro postgres__has_source(table) %}
    {% set found = icu_concepts.postgres_source(table) %}
    {% do icu_concepts.postgres_source_columns(table, found) if found %}
    {{ return(found | length > 0) }}
{% endmacro %}

{% macro postgres__input_holds(table) %}{{ return(icu_concepts.postgres_source(table) | length > 0) }}{% endmacro %}

{% macro postgres_relation(table) %}
    {{ return(adapter.quote(table.schema.replace('"', '""')) ~ '.' ~ adapter.quote(table.identifier)) }}
{% endmacro %}

{# Only the columns that the role may read. #}
{% macro postgres__source_parts(table) %}
    {% set types = {} %}
    {% for name, column in icu_concepts.postgres_source(table).items() if column.is_readable %}
        {% do types.update({name: column.type}) %}
    {% endfor %}
    {{ return([{'reader': icu_concepts.postgres_relation(table), 'types': types}]) }}
{% endmacro %}

{# A role need not be allowed more than its selection reads. #}
{% macro postgres__can_consult(table) %}
    {% set found = icu_concepts.postgres_source(table) %}
    {% for name in table.columns if name in found and not found[name].is_readable %}{{ return(false) }}{% endfor %}
    {{ return(found | length > 0) }}
{% endmacro %}

{% macro postgres__row_hash(values) %}{{ return('hash_record_extended(row(' ~ values | join(', ') ~ '), 0)') }}{% endmacro %}

{% macro postgres__row_position() %}row_number() over (){% endmacro %}

{% macro postgres__stored_value(name, found, declared) %}
    {% set value = 'raw."' ~ name ~ '"' %}
    {{ return('nullif(' ~ value ~ "::text, '')" if declared in ('varchar', none) else value) }}
{% endmacro %}

{% macro postgres__read_source(table) %}
    {% set found = icu_concepts.postgres_source(table) %}
    {% set relation = icu_concepts.postgres_relation(table) %}
    {# `dbt docs generate` should work without the tables that no build needed. #}
    {% if not found %}{{ return(relation) }}{% endif %}
    {% set sql -%}
        (
            /* file stamp: {{ icu_concepts.postgres__source_stamp(table) }} */
            select {{ icu_concepts.postgres_source_columns(table, found) | join(', ') }}
            from {{ relation }}
            {{ 'limit 0' if flags.EMPTY }}
        )
    {%- endset %}
    {{ return(sql) }}
{% endmacro %}

{# The select list that gives the columns that the YAML declares. #}
{% macro postgres_source_columns(table, found) %}
    {% set label, selected = table.schema ~ '.' ~ table.identifier, [] %}
    {% do icu_concepts.check_columns(table, label, found | list, ' Names must be in lower case.') %}
    {% for name, column in table.columns.items() %}
        {% set value = icu_concepts.postgres_converted(table, label, name, found[name].type) if name in found else icu_concepts.null_as(column) %}
        {% if name in found and not found[name].is_readable %}
            {% do icu_concepts.refuse('The role ' ~ target.user ~ ' may not read ' ~ label ~ '. It needs usage on the schema and select on the table.') %}
        {% elif value is none %}
            {% do icu_concepts.refuse(
                label ~ ' stores ' ~ name ~ ' as ' ~ found[name].type ~ ', not as ' ~ column.data_type
                ~ (', so without its time of day. Load it again from the original file.' if (found[name].type, column.data_type) == ('date', 'timestamp')
                    else '. Load it again, or name a schema of views that convert it.')
            ) %}
        {% endif %}
        {% do selected.append(value ~ ' as ' ~ adapter.quote(name)) %}
    {% endfor %}
    {{ return(selected) }}
{% endmacro %}

{# None where the stored type may have lost digits, leading zeros or the time of day. #}
{% macro postgres_converted(table, label, name, found) %}
    {% set wanted, meta, value = table.columns[name].data_type, table.config.meta, '"' ~ name ~ '"' %}
    {% set words = meta.get('words_as_booleans', {}).get(name) %}
    {% set is_text = found in ('text', 'character', 'character varying') %}
    {% set is_whole = found in ('smallint', 'integer', 'bigint') %}
    {% set is_number = is_whole or found in ('numeric', 'real', 'double precision') %}
    {% if icu_concepts.is_site_export(table) and not (wanted == 'double' and is_number) %}
        {% set kind = 'text' if is_text else 'number' if is_number
            else {'timestamp with time zone': 'instant', 'timestamp without time zone': 'clock'}.get(found, found) %}
        {% set time = '(case when isfinite(@) then @' ~ (" at time zone 'UTC'" if kind == 'instant' else '') ~ ' end)' %}
        {# Beyond these, a float cannot tell one id from the next. Its own cast to numeric would round sooner. #}
        {% set limit = {'real': 2 ** 24, 'double precision': 2 ** 53}.get(found) %}
        {% set digits = '@::text' if is_whole else 'case when @ = trunc(@) and abs(@) < ' ~ (limit ~ ' then @::bigint' if limit else '1e38 then trunc(@)') ~ '::text end' %}
        {% set stored = time.replace('@', value) if kind in ('instant', 'clock') else value %}
        {% set sql = icu_concepts.served_export_column('postgres', table, label, name, stored, kind, digits.replace('@', value)) %}
        {{ return('(' ~ sql ~ ') collate "C"' if wanted == 'varchar' else sql) }}
    {% elif words and (found == 'boolean' or is_text) %}
        {{ return('(' ~ icu_concepts.from_boolean(value, words) ~ ') collate "C"') }}
    {% elif is_number and name in meta.get('plain_numbers_as_text', []) %}
        {{ return('trim_scale(' ~ value ~ '::text::numeric)::text collate "C"') }}
    {% elif wanted == 'varchar' and (is_text or (is_number and name in meta.get('numbers_as_text', []))) %}
        {# The cast drops the padding of char(n). "C" sorts by bytes, as DuckDB does, whatever the database's locale. #}
        {{ return('nullif(' ~ value ~ "::text collate \"C\", '')") }}
    {% elif wanted == 'double' and found == 'numeric' %}
        {# The cast would quote a value that no double can hold. #}
        {{ return('case when abs(@) < 1e-307 then 0 when abs(@) < 1e308 then @::double precision end'.replace('@', value)) }}
    {% elif wanted == 'double' and is_number %}
        {# Through text, or else a 32-bit 0.1 would exceed 0.1. NaN would exceed every threshold. #}
        {% set number = value ~ ('::text' if found == 'real' else '') ~ '::double precision' %}
        {{ return('case when abs(' ~ number ~ ') < ' ~ icu_concepts.too_large_to_read() ~ ' then ' ~ number ~ ' end') }}
    {% elif wanted in ('integer', 'smallint') and found in (wanted, 'smallint') %}
        {{ return(value ~ '::' ~ wanted) }}
    {% elif wanted in ('integer', 'smallint') and is_number and found != 'real' %}
        {% set limit = 2147483647 if wanted == 'integer' else 32767 %}
        {% set is_clear = '@ between -' ~ limit ~ ' and ' ~ limit ~ ('' if is_whole else ' and @ = trunc(@)') %}
        {% set is_known = '@ is not null' if is_whole else "@ <> 'NaN'" %}
        {% set refusal = icu_concepts.postgres_error(label ~ ' has a value in ' ~ name ~ ' that is not an exact whole number in the range of the column.', value) %}
        {{ return(('(case when ' ~ is_clear ~ ' then @::integer when ' ~ is_known).replace('@', value) ~ ' then ' ~ refusal ~ ' end)::' ~ wanted) }}
    {% elif wanted in ('timestamp', 'date') and (found.startswith('timestamp') or (found == 'date' and name not in icu_concepts.times_of(table))) %}
        {{ return('(' ~ value ~ (" at time zone 'UTC'" if found == 'timestamp with time zone' else '') ~ ')::' ~ wanted) }}
    {% endif %}
    {{ return(none) }}
{% endmacro %}

{#
    An integer expression that stops the query with a message. Plain SQL cannot raise one, but a cast that fails quotes
    its text. Nothing of `value` is shown: it only keeps the planner from trying the cast before any row needs it.
#}
{% macro postgres_error(message, value) %}
    {{ return('(' ~ icu_concepts.literal('\n[icu-concepts] ' ~ message ~ '\n') ~ ' || left(' ~ value ~ '::text, 0))::integer') }}
{% endmacro %}

{#
    Changes when a table or one of its partitions is written to or loaded again, and costs no scan.
    Empty for a view or a foreign table, whose changes cannot be seen.
#}
{% macro postgres__source_stamp(table) %}
    {% set sql %}
        with recursive parts (id) as (
            select {{ icu_concepts.postgres_oid(table.schema, table.identifier) }}
            union
            select inhrelid from pg_inherits inner join parts on inhparent = parts.id
        )

        select json_build_array(json_build_object(
            'storage', md5(string_agg(relfilenode::text, ' ' order by id)),
            'rows_written', sum(pg_stat_get_tuples_inserted(id) + pg_stat_get_tuples_updated(id) + pg_stat_get_tuples_deleted(id))
        ))::text
        from parts inner join pg_class on parts.id = pg_class.oid
        having bool_and(relkind in ('r', 'p', 'm')) and current_setting('track_counts')::boolean
    {% endset %}
    {{ return(run_query(sql).columns[0].values() | join) }}
{% endmacro %}
