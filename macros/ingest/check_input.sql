{# Stops the run, before anything is changed, unless these source tables are there or optional, whole, and of the right database. #}
{% macro check_input(dataset, tables, record) %}
    {% set found = icu_concepts.tables_in(dataset) %}
    {% do icu_concepts.check_database(dataset, found) %}
    {% do icu_concepts.check_forms(dataset, tables, found) %}
    {% do icu_concepts.check_presence(dataset, tables, found) %}

    {% set staged = [] %}
    {% for row in record if row.file_stamp and not row.outdated and icu_concepts.node_named(row.model) %}
        {% do staged.append(icu_concepts.source_of(icu_concepts.node_named(row.model)).unique_id) %}
    {% endfor %}
    {% set unread, files = [], [] %}
    {% for table in tables if not icu_concepts.is_absent(table) %}
        {% set candidate = icu_concepts.candidates_for(table, found)[0] %}
        {% if flags.FULL_REFRESH or table.unique_id not in staged %}
            {% do unread.append((table, candidate)) %}
            {% do files.extend(icu_concepts.files_of(candidate)) if candidate.form != 'duckdb' %}
            {% do icu_concepts.check_shards(candidate) if candidate.form == 'shards' %}
        {% endif %}
    {% endfor %}
    {% do icu_concepts.verify_files(icu_concepts.named_folder(dataset), files) %}
    {% for table, candidate in unread %}
        {% do icu_concepts.check_content(table, candidate) %}
    {% endfor %}
{% endmacro %}

{% macro check_presence(dataset, tables, found) %}
    {% set title, root = icu_concepts.datasets()[dataset].title, icu_concepts.folder_of(dataset) %}
    {% set files = icu_concepts.files_matching(root, ['', '/*', '/*/*']) if not found else [] %}
    {% if not found and not files %}
        {% do icu_concepts.refuse('The ' ~ title ~ ' folder ' ~ root ~ ' is missing or empty.') %}
    {% endif %}
    {% set is_database = files == [root] or (found and found[0].form == 'duckdb') %}
    {% set missing = [] %}
    {% for table in tables if not icu_concepts.is_absent(table) %}
        {% set candidates = icu_concepts.candidates_for(table, found) %}
        {% if not candidates %}
            {% do missing.append(table.name if is_database else table.config.meta.get('folder', '') ~ table.name
                ~ ('.parquet' if icu_concepts.is_site_export(table) else '.csv.gz')) %}
        {% elif candidates | length > 1 %}
            {% do icu_concepts.refuse(
                'There is more than one candidate for the table ' ~ table.name ~ ': '
                ~ candidates | map(attribute='label') | join(', ') ~ '. Keep one.'
            ) %}
        {% endif %}
    {% endfor %}
    {% if missing %}
        {% do icu_concepts.refuse(
            'The ' ~ title ~ (' database ' if is_database else ' folder ') ~ root ~ ' lacks ' ~ missing | sort | join(', ')
            ~ ('. Views are not read: for those, give the folder of their files.' if is_database else '.')
        ) %}
    {% endif %}
{% endmacro %}

{# A site's table in a form that is not read would otherwise pass for an absent one. #}
{% macro check_forms(dataset, tables, found) %}
    {% for table in tables if icu_concepts.is_site_export(table) and not icu_concepts.candidates_for(table, found) %}
        {% set root = icu_concepts.folder_of(dataset) %}
        {% for file in icu_concepts.files_matching(root, ['/*', '/*/*', '/*/*/*'], '(?i)/' ~ table.name ~ '[./]') %}
            {% set place = modules.re.match('(?i)(/[^/]+)?/' ~ table.name ~ '([.][^/]+|(?=/))', file[root | length:]) %}
            {% do icu_concepts.refuse(
                root ~ place[0] ~ ' is in a form that is not read. Save it as one .parquet, .csv or .csv.gz file, or as a folder of .parquet files '
                ~ 'without subfolders. To build without it, move it away.'
            ) if place %}
        {% endfor %}
    {% endfor %}
{% endmacro %}

{# Passing over part-7.parquet.tmp would lose its rows. #}
{% macro check_shards(candidate) %}
    {% for file in icu_concepts.files_of(candidate) if not file.lower().endswith('.parquet') %}
        {% do icu_concepts.refuse(file ~ ' lies among Parquet shards, but is not named .parquet. Finish its download, or move it away.') %}
    {% endfor %}
{% endmacro %}
