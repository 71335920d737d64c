{# A dataset is read from its folder of Parquet files if one is given, or else from the catalogue. #}
{% macro spark_folder(dataset) %}
    {{ return(env_var(icu_concepts.datasets()[dataset].variable, '').rstrip('/')) }}
{% endmacro %}

{% macro spark__served_input(dataset) %}
    {{ return(icu_concepts.spark_folder(dataset) or icu_concepts.default__served_input(dataset)) }}
{% endmacro %}

{% macro spark__has_source(table) %}
    {% set is_in_folder = icu_concepts.spark_folder(table.config.meta.dataset) %}
    {{ return((icu_concepts.spark_parquet(table) is not none) if is_in_folder else icu_concepts.default__has_source(table)) }}
{% endmacro %}

{% macro spark__source_stamp(table) %}
    {% if icu_concepts.spark_folder(table.config.meta.dataset) %}
        {{ return((icu_concepts.spark_parquet(table) or {}).get('stamp', '')) }}
    {% endif %}
    {# Only a plain table's rows are just those of the files in its place. #}
    {% set about = adapter.get_relation(none, table.schema, table.identifier).information or '' %}
    {% set place = modules.re.search('(?m)^Location: (.+)$', about) %}
    {% if not place or not modules.re.search('(?mi)^Provider: (parquet|orc)$', about) or 'Partition Columns: ' in about %}
        {{ return('') }}
    {% endif %}
    {% set files = [] %}
    {% for file, size, modified in icu_concepts.spark_files_in(place[1], table) %}
        {% do files.append({'file': file.rpartition('/')[2], 'bytes': size | int, 'modified_ms': modified | int}) %}
    {% endfor %}
    {{ return(tojson(files).replace('*', '\\u002a') if files else '') }}
{% endmacro %}

{# The path, size and time of each file at any depth, but for the empty and the hidden. No content is read. #}
{% macro spark_files_in(folder, table) %}
    {# Threads share a session, and may look for the same table. #}
    {% set view = 'icu_concepts_files_' ~ local_md5(model.unique_id ~ table.name) %}
    {% do run_query(
        'create or replace temporary view ' ~ view ~ " using binaryFile options (recursiveFileLookup 'true', path "
        ~ icu_concepts.literal(icu_concepts.spark_without_wildcards(folder)) ~ ')'
    ) %}
    {% set files = run_query('select path, length, unix_millis(modificationTime) from ' ~ view) | sort(attribute=0) %}
    {% do run_query('drop view ' ~ view) %}
    {{ return(files) }}
{% endmacro %}

{# A table's file or folder of shards, as `path`, `stamp` and the `shards` below that path; none if it has neither. #}
{% macro spark_parquet(table) %}
    {% set pattern = '(?i)(.*/)(' ~ table.name ~ '(?:[.]parquet|(?:[.]parquet)?(?=/)))((?:/[^/]+=[^/]*)*/[^/]+[.]parquet)?' %}
    {% set places, listed = {}, icu_concepts.spark_files_in(icu_concepts.spark_folder(table.config.meta.dataset), table) %}
    {% for file, size, modified in listed %}
        {% set match = modules.re.fullmatch(pattern, file) %}
        {% if match %}
            {% do places.setdefault(match[1] ~ match[2], []).append(
                {'file': file[match.end(1):], 'bytes': size | int, 'modified_ms': modified | int}
            ) %}
        {% endif %}
    {% endfor %}
    {% if places | length > 1 %}
        {% do icu_concepts.refuse('The table ' ~ table.name ~ ' is there more than once: ' ~ places | join(' and ') ~ '. Keep one.') %}
    {% endif %}
    {% for path, files in places.items() %}
        {% set shards = [] %}
        {% for row in listed if row[0].startswith(path ~ '/') %}{% do shards.append(row[0][path | length:]) %}{% endfor %}
        {{ return({'path': path, 'stamp': tojson(files).replace('*', '\\u002a'), 'shards': shards}) }}
    {% endfor %}
    {{ return(none) }}
{% endmacro %}

{% macro spark_without_wildcards(path) %}
    {{ return(modules.re.sub('([][*?{}\\\\])', '\\\\\\1', path)) }}
{% endmacro %}

{% macro spark_relation(table) %}
    {{ return('`' ~ table.schema.replace('`', '``') ~ '`.`' ~ table.identifier ~ '`') }}
{% endmacro %}

{% macro spark__source_parts(table) %}
    {% set parquet = icu_concepts.spark_parquet(table) if icu_concepts.spark_folder(table.config.meta.dataset) else none %}
    {% set reader = icu_concepts.spark_reader(parquet.path) if parquet else icu_concepts.spark_relation(table) %}
    {{ return([{'reader': reader, 'types': icu_concepts.spark_column_types(reader)}]) }}
{% endmacro %}

{% macro spark__can_consult(table) %}
    {% set is_there = icu_concepts.has_source(table) %}
    {% do icu_concepts.spark_check_files(table) if is_there %}
    {{ return(is_there) }}
{% endmacro %}

{# The hash passes over NULL, so would not tell which of two columns is empty. #}
{% macro spark__row_hash(values) -%}
    xxhash64({% for value in values %}{{ value }}, {{ value }} is null{{ ', ' if not loop.last }}{% endfor %})
{%- endmacro %}

{# Rises by one from row to row of a file. #}
{% macro spark__row_position() %}monotonically_increasing_id(){% endmacro %}

{% macro spark__stored_value(name, found, declared) %}
    {% set value = 'raw.`' ~ name ~ '`' %}
    {% if not found.startswith(('string', 'varchar', 'char')) %}{{ return(value) }}{% endif %}
    {% set read = 'try_cast(' ~ value ~ ' as ' ~ ('timestamp' if declared in ('timestamp', 'date') else 'double') ~ ')' %}
    {{ return('coalesce(cast(' ~ read ~ ' as string), nullif(' ~ value ~ ", ''))") }}
{% endmacro %}

{% macro spark__read_source(table) %}
    {% set parquet = icu_concepts.spark_parquet(table) if icu_concepts.spark_folder(table.config.meta.dataset) else none %}
    {# A build has checked its sources by now; `dbt docs generate` should work without those that it did not need. #}
    {% if not parquet and not icu_concepts.has_source(table) %}{{ return(table.relation_name) }}{% endif %}
    {% set label = parquet.path if parquet else table.schema ~ '.' ~ table.identifier %}
    {% set relation = icu_concepts.spark_reader(label) if parquet else icu_concepts.spark_relation(table) %}
    {% set types = icu_concepts.spark_column_types(relation) %}
    {% do icu_concepts.check_columns(table, label, types | list) %}
    {% set sql -%}
        (
            /* file stamp: {{ parquet.stamp if parquet else icu_concepts.source_stamp(table) }} */
            select
                {%- for name, column in table.columns.items() %}
                    {{ icu_concepts.spark_converted(table, label, name, types[name]) if name in types else icu_concepts.null_as(column) }} as `{{ name }}`{{ ',' if not loop.last }}
                {%- endfor %}
            from {{ relation }} as raw
            {{ 'limit 0' if flags.EMPTY }}
        )
    {%- endset %}
    {{ return(sql) }}
{% endmacro %}

{# A column as its declared type. Spark's own casts cut 1.5 to 1, and quote the value when they fail. #}
{% macro spark_converted(table, label, name, found) %}
    {% set wanted, meta, value = icu_concepts.spark_type(table.columns[name].data_type), table.config.meta, 'raw.`' ~ name ~ '`' %}
    {% set words, is_time = meta.get('words_as_booleans', {}).get(name), name in icu_concepts.times_of(table) %}
    {% set is_text, sql = found.startswith(('string', 'varchar', 'char')), none %}
    {% set is_number = modules.re.match('(tiny|small|big)?int$|decimal|float|double', found) %}
    {% if is_text %}
        {% set value = 'nullif(' ~ ('rtrim(' ~ value ~ ')' if found.startswith('char') else value) ~ ", '')" %}
    {% elif found in ('float', 'double') %}
        {% set value = icu_concepts.spark_finite(value) %}
    {% endif %}

    {% if icu_concepts.is_site_export(table) and not (wanted == 'double' and is_number) %}
        {% set kind = 'text' if is_text else 'number' if is_number else {'timestamp': 'instant', 'timestamp_ntz': 'clock'}.get(found, found) %}
        {# Beyond these, a float cannot tell one id from the next. #}
        {% set stored, limit = 'raw.`' ~ name ~ '`', {'float': 2 ** 24, 'double': 2 ** 53}.get(found) %}
        {% set digits = 'case when @ % 1 = 0' ~ (' and abs(@) < ' ~ limit ~ ' then cast(cast(@ as bigint)' if limit else ' then cast(cast(@ as decimal(38, 0))') ~ ' as string) end' %}
        {{ return(icu_concepts.served_export_column('spark', table, label, name, stored, kind, digits.replace('@', stored))) }}
    {% elif words and (found == 'boolean' or is_text) %}
        {{ return(icu_concepts.from_boolean(value, words)) }}
    {% elif found == wanted or (found, wanted) == ('int', 'integer') or (is_text and wanted == 'string') %}
        {{ return(value) }}
    {% elif is_number and wanted == 'double' %}
        {# Through text, or else a 32-bit 0.1 would exceed 0.1. #}
        {{ return('cast(cast(' ~ value ~ ' as string) as double)') }}
    {% elif is_number and name in meta.get('numbers_as_text', []) + meta.get('plain_numbers_as_text', []) %}
        {# As it would be charted: 65 and 0.00001, not 65.0 and 1.0E-5. #}
        {% set sql = "regexp_replace(format_number(try_cast(cast(" ~ value ~ " as string) as decimal(38, 20)), 20), ',|[.]?0*$', '')" %}
        {% set fault = 'is too large a number' %}
    {% elif wanted in ('timestamp', 'date') and (found.startswith('timestamp') or (found == 'date' and not is_time)) %}
        {{ return('cast(' ~ value ~ ' as ' ~ wanted ~ ')') }}
    {% elif is_number and wanted in ('integer', 'smallint') %}
        {# A 32-bit float cannot tell one identifier from the next above 2^24. #}
        {% set is_clear = value ~ ' % 1 = 0' ~ (' and abs(' ~ value ~ ') < 16777216' if found == 'float' else '') %}
        {% set fault = 'is not an exact whole number in the range of the column' %}
    {% elif is_text and wanted in ('timestamp', 'date') %}
        {% set clock = '([ T]\\d\\d:\\d\\d:\\d\\d([.]\\d+)?(Z| UTC|[+]00(:?00)?)?)' ~ ('' if is_time else '?') %}
        {% set is_clear = value ~ ' rlike ' ~ icu_concepts.literal('^\\d{4}-\\d\\d-\\d\\d' ~ clock ~ '$') %}
        {% set fault = 'is not written as ' ~ ('2150-12-31 23:59:59, with its time of day and no zone but UTC' if is_time else '2150-12-31') %}
    {% elif is_text %}
        {# Java would read 5d and 0x1p3 as numbers. #}
        {% set is_clear = 'not ' ~ value ~ " rlike '(?i)x|[0-9.][df] *$'" %}
        {% set fault = 'is not ' ~ ('a number such as 1234.5' if wanted == 'double' else 'a whole number written in full') %}
    {% else %}
        {# A column without values may have any type. #}
        {% set sql = 'cast(null as ' ~ wanted ~ ')' %}
        {% set fault = 'is stored as ' ~ modules.re.match('\\w*', found)[0] ~ (', without its time of day' if found == 'date' and is_time else ', not as ' ~ wanted) %}
    {% endif %}
    {% set sql = sql or 'case when ' ~ is_clear ~ ' then try_cast(' ~ value ~ ' as ' ~ wanted ~ ') end' %}
    {% set checked = 'coalesce(' ~ sql ~ ', case when ' ~ value ~ ' is not null then ' ~ icu_concepts.spark_error(label ~ ' has a value in ' ~ name ~ ' that ' ~ fault ~ '.') ~ ' end)' %}
    {{ return(icu_concepts.spark_finite(checked) if wanted == 'double' else checked) }}
{% endmacro %}

{# On a line of its own, for the command to pick out. #}
{% macro spark_error(message) %}
    {{ return('raise_error(' ~ icu_concepts.literal('\n[icu-concepts] ' ~ message ~ '\n') ~ ')') }}
{% endmacro %}

{# NaN would exceed every threshold, as it exceeds infinity here. #}
{% macro spark_finite(value) -%}
    case when abs({{ value }}) < {{ icu_concepts.too_large_to_read() }} then {{ value }} end
{%- endmacro %}
