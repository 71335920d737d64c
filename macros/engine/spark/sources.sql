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
    {% set parquet = icu_concepts.spark_parquet(table) if icu_concepts.spark_folder(table.config.meta.dataset) else none %}
    {{ return(parquet.stamp if parquet else '') }}
{% endmacro %}

{# A table's file or folder of shards, as `path` and `stamp`; none if it has neither. No content is read. #}
{% macro spark_parquet(table) %}
    {% set folder, view = icu_concepts.spark_folder(table.config.meta.dataset), 'icu_concepts_files_of_' ~ table.name %}
    {% do run_query(
        'create or replace temporary view ' ~ view ~ " using binaryFile options (recursiveFileLookup 'true', path "
        ~ icu_concepts.literal(icu_concepts.spark_without_wildcards(folder)) ~ ')'
    ) %}
    {% set pattern = '(?i)(.*/)(' ~ table.name ~ '(?:[.]parquet|(?:[.]parquet)?(?=/)))((?:/[^/]+=[^/]*)*/[^/]+[.]parquet)?' %}
    {% set places = {} %}
    {% for file, size, modified in run_query('select path, length, unix_millis(modificationTime) from ' ~ view) | sort(attribute=0) %}
        {% set match = modules.re.fullmatch(pattern, file) %}
        {% if match %}
            {% do places.setdefault(match[1] ~ match[2], []).append(
                {'file': file[match.end(1):], 'bytes': size | int, 'modified_ms': modified | int}
            ) %}
        {% endif %}
    {% endfor %}
    {% do run_query('drop view ' ~ view) %}
    {% if places | length > 1 %}
        {% do icu_concepts.refuse('The table ' ~ table.name ~ ' is there more than once: ' ~ places | join(' and ') ~ '. Keep one.') %}
    {% endif %}
    {% for path, files in places.items() %}
        {{ return({'path': path, 'stamp': tojson(files).replace('*', '\\u002a')}) }}
    {% endfor %}
    {{ return(none) }}
{% endmacro %}

{% macro spark_without_wildcards(path) %}
    {{ return(modules.re.sub('([][*?{}\\\\])', '\\\\\\1', path)) }}
{% endmacro %}

{% macro spark__read_source(table) %}
    {% set parquet = icu_concepts.spark_parquet(table) if icu_concepts.spark_folder(table.config.meta.dataset) else none %}
    {# A build has checked its sources by now; `dbt docs generate` should work without those that it did not need. #}
    {% if not parquet and not icu_concepts.has_source(table) %}{{ return(table.relation_name) }}{% endif %}
    {% set label = parquet.path if parquet else table.relation_name %}
    {% set relation = 'parquet.`' ~ icu_concepts.spark_without_wildcards(label).replace('`', '``') ~ '`' if parquet else label %}
    {% set types = {} %}
    {% for row in run_query('describe query select * from ' ~ relation) %}
        {% do types.update({row[0] | lower: row[1]}) %}
    {% endfor %}
    {% set missing = table.columns | reject('in', types) | list %}
    {% if missing %}
        {% do icu_concepts.refuse(label ~ ' lacks the column' ~ ('s ' if missing | length > 1 else ' ') ~ missing | join(', ') ~ '.') %}
    {% endif %}
    {% set sql -%}
        (
            {{ '/* file stamp: ' ~ parquet.stamp ~ ' */' if parquet }}
            select
                {%- for name, column in table.columns.items() %}
                    {%- set may_be_number = name in table.config.meta.get('numbers_as_text', []) %}
                    {{ icu_concepts.spark_converted(label, name, types[name], column.data_type, may_be_number) }} as `{{ name }}`{{ ',' if not loop.last }}
                {%- endfor %}
            from {{ relation }} as raw
            {{ 'limit 0' if flags.EMPTY }}
        )
    {%- endset %}
    {{ return(sql) }}
{% endmacro %}

{# A column as its declared type. Spark's own casts cut 1.5 to 1, and quote the value when they fail. #}
{% macro spark_converted(label, name, found, declared, may_be_number) %}
    {% set value, wanted = 'raw.`' ~ name ~ '`', icu_concepts.spark_type(declared) %}
    {% set is_text = found.startswith(('string', 'varchar', 'char')) %}
    {% set is_number = modules.re.match('(tiny|small|big)?int$|decimal|float|double', found) %}
    {% if is_text %}
        {% set value = 'nullif(' ~ ('rtrim(' ~ value ~ ')' if found.startswith('char') else value) ~ ", '')" %}
    {% elif found in ('float', 'double') %}
        {% set value = icu_concepts.spark_finite(value) %}
    {% endif %}

    {% if found == wanted or (found, wanted) == ('int', 'integer') or (is_text and wanted == 'string') %}
        {{ return(value) }}
    {% elif is_number and (wanted == 'double' or may_be_number) %}
        {# Through text, or else a 32-bit 0.1 would exceed 0.1. #}
        {{ return('cast(cast(' ~ value ~ ' as string) as ' ~ wanted ~ ')') }}
    {% elif wanted in ('timestamp', 'date') and (found.startswith('timestamp') or (found == 'date' and name.endswith('date'))) %}
        {{ return('cast(' ~ value ~ ' as ' ~ wanted ~ ')') }}
    {% elif is_number and wanted in ('integer', 'smallint') %}
        {# A 32-bit float cannot tell one identifier from the next above 2^24. #}
        {% set is_clear = value ~ ' % 1 = 0' ~ (' and abs(' ~ value ~ ') < 16777216' if found == 'float' else '') %}
        {% set fault = 'is not an exact whole number in the range of the column' %}
    {% elif is_text and wanted in ('timestamp', 'date') %}
        {% set is_clear = value ~ ' rlike ' ~ icu_concepts.literal('^\\d{4}-\\d\\d-\\d\\d([ T]\\d\\d:\\d\\d:\\d\\d([.]\\d+)?Z?)?$') %}
        {% set fault = 'is not written as 2150-12-31 23:59:59' %}
    {% elif is_text %}
        {% set is_clear, fault = 'true', 'is not a number such as ' ~ ('1234.5' if wanted == 'double' else '1234') %}
    {% else %}
        {# A column without values may have any type. #}
        {% set is_clear, fault = none, 'is stored as ' ~ found ~ ', not as ' ~ wanted %}
    {% endif %}
    {% set converted = 'case when ' ~ is_clear ~ ' then try_cast(' ~ value ~ ' as ' ~ wanted ~ ') end' if is_clear else 'cast(null as ' ~ wanted ~ ')' %}
    {% set message = icu_concepts.literal('[icu-concepts] ' ~ label ~ ' has a value in ' ~ name ~ ' that ' ~ fault ~ '.') %}
    {% set checked = 'coalesce(' ~ converted ~ ', case when ' ~ value ~ ' is not null then raise_error(' ~ message ~ ') end)' %}
    {{ return(icu_concepts.spark_finite(checked) if wanted == 'double' else checked) }}
{% endmacro %}

{# NaN would exceed every threshold, as it exceeds infinity here. #}
{% macro spark_finite(value) -%}
    case when abs({{ value }}) < double('infinity') then {{ value }} end
{%- endmacro %}

{# Parquet files are read once while they are unchanged. Nothing tells whether a catalogue table has changed. #}
{% materialization staged, adapter='spark' %}
    {% if not icu_concepts.is_staging_current() %}
        {{ return(dbt.materialization_table_spark()) }}
    {% endif %}
    {% do store_raw_result('main', message='UNCHANGED', code='UNCHANGED', rows_affected=0) %}
    {{ return({'relations': [this.incorporate(type='table')]}) }}
{% endmaterialization %}
