{# Spark passes over, or fills with NULL, much of what it cannot read. These stop a table's staging instead. #}
{% macro spark_check_files(table) %}
    {% do icu_concepts.spark_read_strictly() %}
    {% if icu_concepts.spark_folder(table.config.meta.dataset) %}
        {% set parquet = icu_concepts.spark_parquet(table) %}
        {% do icu_concepts.spark_check_shards(table, parquet) if parquet.shards %}
    {% elif modules.re.search('FileScan (csv|json|xml|text) |LazySimpleSerDe|OpenCSVSerde|JsonSerDe', run_query('explain select * from ' ~ icu_concepts.spark_relation(table))[0][0]) %}
        {% do icu_concepts.refuse(
            table.schema ~ '.' ~ table.identifier ~ ' is kept in text files, whose cut or malformed lines Spark reads as NULL, passes over, '
            ~ 'or quotes in its log. Store it as Parquet.'
        ) %}
    {% endif %}
{% endmacro %}

{# A setting in the profile overrules one made here. #}
{% macro spark_read_strictly() %}
    {% for name, value in {
        'spark.sql.files.ignoreCorruptFiles': 'false',
        'spark.sql.files.ignoreMissingFiles': 'false',
        'parquet.page.verify-checksum.enabled': 'true',
    }.items() %}
        {% do run_query('set `' ~ name ~ '` = ' ~ value) %}
        {% if run_query('set `' ~ name ~ '`')[0][1] | string | lower != value %}
            {% do icu_concepts.refuse(
                'Spark would not stop at a damaged file. Set ' ~ name ~ ' to ' ~ value ~ ', under server_side_parameters in the profile.'
            ) %}
        {% endif %}
    {% endfor %}
{% endmacro %}

{% macro spark_check_shards(table, parquet) %}
    {% for shard in parquet.shards %}
        {% if not shard.lower().endswith('.parquet') %}
            {% do icu_concepts.refuse(parquet.path ~ shard ~ ' lies among Parquet shards, but is not named .parquet. Finish its download, or move it away.') %}
        {% elif not modules.re.fullmatch('(/[^/]+=[^/]*)*/[^/]+', shard) or shard.count('/') != parquet.shards[0].count('/') %}
            {% do icu_concepts.refuse(parquet.path ~ ' has shards in a subfolder, which Spark would pass over. Put them all side by side.') %}
        {% endif %}
    {% endfor %}

    {% set missing = icu_concepts.spark_missing_shard(parquet.shards) %}
    {% if missing is not none %}
        {% do icu_concepts.refuse(
            parquet.path ~ ' lacks the shard numbered ' ~ missing ~ '. Copy it again or, if there never was one, number the shards without a gap.'
        ) %}
    {% endif %}

    {# No query lists a file of no bytes, but a plan counts the paths that a wildcard finds. #}
    {% set everything = icu_concepts.spark_without_wildcards(parquet.path) ~ '/[^._]*' * parquet.shards[0].count('/') %}
    {% set plan = run_query('explain select path from binaryFile.`' ~ everything.replace('`', '``') ~ '`')[0][0] %}
    {% if modules.re.search('FileIndex[(](\\d+) paths', plan)[1] | int > parquet.shards | length %}
        {% do icu_concepts.refuse(parquet.path ~ ' has an empty or unfinished file among its shards. Finish its download, or move it away.') %}
    {% endif %}

    {# Spark takes every shard to be like one of them. #}
    {% set common = icu_concepts.spark_column_types(icu_concepts.spark_reader(parquet.path)) %}
    {% set partitions = modules.re.findall('/([^/=]+)=[^/]*(?=/)', parquet.shards[0] | lower) %}
    {% for shard in parquet.shards %}
        {% set own = icu_concepts.spark_column_types(icu_concepts.spark_reader(parquet.path ~ shard)) %}
        {% for name in table.columns if name in common and name not in partitions and own.get(name) != common[name] %}
            {% do icu_concepts.refuse(
                parquet.path ~ shard ~ (' stores ' ~ name ~ ' as ' ~ own[name] ~ ', and another shard as ' ~ common[name] if name in own else ' lacks the column ' ~ name)
                ~ '. Write all the shards with the same columns and types.'
            ) %}
        {% endfor %}
    {% endfor %}
{% endmacro %}

{#
    The first gap among names such as part-7 or 00002-of-00004, which count from 0 or 1; none if there is none. Spark's
    own names, with a second number, do not count: it writes no file for an empty partition.
#}
{% macro spark_missing_shard(shards) %}
    {% set runs = {} %}
    {% for start, number, total in modules.re.findall('(?m)^(.*/[^/\\d\\n]*)(\\d+)(?:-of-(\\d+))?[^/\\d\\n]*$', shards | join('\n')) %}
        {% do runs.setdefault((start, total | int), []).append(number | int) %}
    {% endfor %}
    {% for (start, total), numbers in runs.items() if total or (numbers | max < 1000 and (numbers | min <= 1 or 'part' in start)) %}
        {% set first = (1 if total in numbers else 0) if total else [numbers | min, 1] | min %}
        {% for number in range(first, first + total if total else numbers | max) if number not in numbers %}{{ return(number) }}{% endfor %}
    {% endfor %}
    {{ return(none) }}
{% endmacro %}

{% macro spark_reader(path) %}
    {{ return('parquet.`' ~ icu_concepts.spark_without_wildcards(path).replace('`', '``') ~ '`') }}
{% endmacro %}

{# By lower-case name. #}
{% macro spark_column_types(relation) %}
    {% set types = {} %}
    {% for row in run_query('describe query select * from ' ~ relation) %}
        {% do types.update({row[0] | lower: row[1]}) %}
    {% endfor %}
    {{ return(types) }}
{% endmacro %}
