{#
    Refuses a source table that holds rows twice. The staged rows are cheap to compare, but many of a real table agree
    in the staged columns alone. So they only decide whether the source is read again, with the columns that its YAML
    says its rows are `told_apart_by`. No other column counts, since an index would make every row differ.
#}
{% macro check_repeats(table, staged) %}
    {# The full databases are unseen, and may repeat a few rows. #}
    {% set few_rows, few_percent = 10, 0.1 %}
    {# Rows are sampled by their hash, which keeps the copies of a row together and the memory small. #}
    {% set one_in = 1 + (run_query('select count(*) from ' ~ staged)[0][0] | int) // 200000 %}
    {% if icu_concepts.screened_repeats(staged, one_in).percent <= few_percent %}{{ return('') }}{% endif %}

    {% set parts, telling = icu_concepts.source_parts(table), table.config.meta.get('told_apart_by', []) %}
    {% set present, selects = icu_concepts.columns_of_all(parts, telling), [] %}
    {% for part in parts %}
        {% do selects.append(icu_concepts.select_fingerprints(table, part, present, one_in)) %}
    {% endfor %}
    {% set found = icu_concepts.count_repeats(selects | join(' union all ')) %}
    {% set allowed = few_percent if present == telling else table.config.meta.get('alike_percent', few_percent) %}
    {% if found.is_doubled or (found.repeats * one_in > few_rows and found.percent > allowed) %}
        {% do icu_concepts.refuse(
            icu_concepts.repeats_message(table, found.repeats, found.rows, one_in)
            ~ ('' if present == telling else ' Without ' ~ telling | reject('in', present) | join(', ') ~ ', different rows can look the same.')
        ) %}
    {% endif %}
{% endmacro %}

{% macro repeats_message(table, repeats, rows, one_in) %}
    {{ return(
        'The table ' ~ table.name ~ ' in ' ~ icu_concepts.input_of(table.config.meta.dataset) ~ ' has repeated rows: '
        ~ repeats ~ ' of ' ~ ('its ' if one_in == 1 else 'a sample of ') ~ rows ~ ' rows are duplicates of another. '
        ~ 'Was a shard saved twice, or a file appended to itself? Keep one copy, or use the original.'
    ) }}
{% endmacro %}

{% macro screened_repeats(staged, one_in) %}
    {% set columns = run_query('select * from ' ~ staged ~ ' limit 0').column_names | list %}
    {% set hashes = 'select ' ~ icu_concepts.row_hash(columns) ~ ' as fingerprint from ' ~ staged %}
    {{ return(icu_concepts.count_repeats('select fingerprint from (' ~ hashes ~ ') as hashes where fingerprint % ' ~ one_in ~ ' = 0')) }}
{% endmacro %}

{# Hardly a row stands alone, which shows even in a tiny table, or in one whose rows are often alike. #}
{% macro is_doubled(different, alone) %}{{ return(different >= 3 and alone * 20 < different) }}{% endmacro %}

{% macro count_repeats(fingerprints) %}
    {% set query %}
        select coalesce(sum(copies), 0) as all_rows, count(*) as different, count(*) filter (where copies = 1) as alone
        from (select count(*) as copies from ({{ fingerprints }}) as fingerprints group by fingerprint) as counted
    {% endset %}
    {% set rows, different, alone = run_query(query)[0] | map('int') %}
    {{ return({
        'rows': rows, 'repeats': rows - different, 'percent': 100 * (rows - different) / (rows or 1),
        'is_doubled': icu_concepts.is_doubled(different, alone),
    }) }}
{% endmacro %}

{#
    The hash of one in so many of a part's rows. Identifiers and times choose the sample, or else the column `chooser`,
    so that the rest is converted only for it.
#}
{% macro select_fingerprints(table, part, telling, one_in, chooser=none) %}
    {% set declared, choosing, others = [], [], [] %}
    {% for name, column in table.columns.items() %}
        {% do declared.append(icu_concepts.stored_value(name, part.types[name], column.data_type) if name in part.types else icu_concepts.null_as(column)) %}
        {% do choosing.append(declared[-1]) if (name == chooser if chooser else column.data_type in ('integer', 'timestamp')) %}
    {% endfor %}
    {% for name in telling %}
        {% do others.append(icu_concepts.stored_value(name, part.types[name], none)) %}
    {% endfor %}
    select {{ icu_concepts.row_hash(declared + others) }} as fingerprint{% if chooser %}, {{ icu_concepts.row_hash(choosing) }} as chooser{% endif %}
    from {{ part.reader }} as raw
    {# Spreadsheets save rows of nothing but separators. #}
    where ({{ declared | join(' is not null or ') }} is not null)
    {% if one_in > 1 %}and {{ icu_concepts.row_hash(choosing or declared) }} % {{ one_in }} = 0{% endif %}
{% endmacro %}

{# A 64-bit hash of the expressions together. #}
{% macro row_hash(values) %}
    {{ return(adapter.dispatch('row_hash', 'icu_concepts')(values)) }}
{% endmacro %}

{% macro duckdb__row_hash(values) %}{{ return('hash(' ~ values | join(', ') ~ ')') }}{% endmacro %}

{# A column of `raw`, such that a value is the same however each copy stores or spells it: 7, 7.0 or '7'. It never fails. #}
{% macro stored_value(name, found, declared) %}
    {{ return(adapter.dispatch('stored_value', 'icu_concepts')(name, found, declared)) }}
{% endmacro %}

{% macro duckdb__stored_value(name, found, declared) %}
    {% set value = 'raw."' ~ name ~ '"' ~ ("::timestamptz at time zone 'UTC'" if icu_concepts.is_zoned(found) else '') %}
    {% set text = "nullif(nullif((" ~ value ~ ")::varchar, ''), 'nan')" %}
    {% if declared in ('timestamp', 'date') %}
        {{ return('try_cast(' ~ text ~ ' as timestamp)') }}
    {% elif declared in ('integer', 'smallint') %}
        {{ return('try_cast(' ~ text ~ ' as double)') }}
    {% endif %}
    {# One copy may have kept a measurement in 32 bits, or Yes and No as booleans. An identifier needs all its digits. #}
    {% set number = 'try_cast(' ~ text ~ ' as ' ~ ('double' if name.endswith('id') else 'float') ~ ')' %}
    {{ return('coalesce(' ~ number ~ '::varchar, try_cast(' ~ text ~ ' as boolean)::varchar, ' ~ text ~ ')') }}
{% endmacro %}
