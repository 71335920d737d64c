{# A path as a literal in which DuckDB finds no wildcard, so that the folder `m[1]` is not read as `m1`. #}
{% macro path_literal(path, pattern='') %}
    {{ return(icu_concepts.literal(modules.re.sub('([*?[])', '[\\1]', path) ~ pattern)) }}
{% endmacro %}

{% macro path_list(paths) -%}
    [{% for path in paths %}{{ icu_concepts.path_literal(path) }}{{ ', ' if not loop.last }}{% endfor %}]
{%- endmacro %}

{% macro files_matching(path, patterns, regex='') %}
    {% set query %}
        select replace(file, '\', '/') as file
        from glob([{% for pattern in patterns %}{{ icu_concepts.path_literal(path, pattern) }}{{ ', ' if not loop.last }}{% endfor %}])
        where regexp_matches(replace(file, '\', '/'), {{ icu_concepts.literal(regex) }})
        order by file
    {% endset %}
    {{ return(run_query(query).columns[0].values() | list) }}
{% endmacro %}

{#
    Everything in a dataset's input that could be a source table. Each has the table's `name`, a `label` for messages,
    a `form` (csv, parquet, shards or duckdb), and a `path`, which is `root`, the input as it was named, or lies below it.
    The run keeps a folder's list.
#}
{% macro tables_in(dataset) %}
    {% set root, listed = icu_concepts.folder_of(dataset), graph.setdefault('icu_concepts_tables', {}) %}
    {% if (dataset, root) in listed %}{{ return(listed[(dataset, root)]) }}{% endif %}
    {% set files = icu_concepts.files_matching(root, ['', '/*', '/*/*', '/*/*/*']) %}
    {% if files | length == 1 and files[0] | length == root | length %}
        {{ return(icu_concepts.tables_in_database(root)) }}
    {% endif %}
    {% set found = {} %}
    {% for file in files %}
        {% set below = file[root | length:].lstrip('/') %}
        {% set shard = modules.re.fullmatch('(?i)((?:[^/]+/)?(\\w+)(?:[.]parquet)?)/[^/._][^/]*[.]parquet', below) %}
        {% set single = modules.re.fullmatch('(?i)(?:[^/]+/)?(\\w+)[.](csv|parquet|csv[.]gz)', below) %}
        {# hosp/poe.parquet passes for both; no table is called hosp. #}
        {% if shard %}
            {% do found.update({root ~ '/' ~ shard[1]: (shard[2], 'shards')}) %}
        {% endif %}
        {% if single %}
            {% do found.update({file: (single[1], single[2].lower().split('.')[0])}) %}
        {% endif %}
    {% endfor %}
    {% set tables, named = [], icu_concepts.named_folder(dataset) %}
    {% for path, (name, form) in found.items() %}
        {% do tables.append({'name': name | lower, 'label': path, 'form': form, 'path': path, 'root': named}) %}
    {% endfor %}
    {% do listed.update({(dataset, root): tables}) %}
    {{ return(tables) }}
{% endmacro %}

{# Views are left out: the file's stamp would not tell when what they read has changed. #}
{% macro tables_in_database(file) %}
    {% set output = run_query('select path from duckdb_databases() where database_name = current_database()')[0][0] %}
    {% if file in (output, target.path) %}
        {% do icu_concepts.refuse(file ~ ' is both the input and the output. The input is only read: choose another database.') %}
    {% endif %}
    {# Named after the path, since both databases may lie in one file, which can be attached only once. #}
    {% set alias = 'input_' ~ local_md5(file)[:8] %}
    {% do run_query('attach if not exists ' ~ icu_concepts.literal(file) ~ ' as ' ~ alias ~ ' (type duckdb, read_only)') %}
    {% set tables = [] %}
    {% for schema, name in run_query("select schema_name, table_name from duckdb_tables() where database_name = '" ~ alias ~ "' order by all") %}
        {% do tables.append({
            'name': name | lower, 'label': file ~ ' (' ~ schema ~ '.' ~ name ~ ')', 'form': 'duckdb', 'path': file, 'root': file,
            'schema': schema, 'table': name, 'relation': alias ~ '."' ~ schema.replace('"', '""') ~ '"."' ~ name.replace('"', '""') ~ '"',
        }) %}
    {% endfor %}
    {{ return(tables) }}
{% endmacro %}

{% macro candidates_for(table, found) %}
    {{ return(found | selectattr('name', 'eq', table.name) | list) }}
{% endmacro %}

{# The files that hold a table's rows. Names such as _SUCCESS, .crc and wget's index.html are a writer's notes, not shards. #}
{% macro files_of(candidate) %}
    {% if candidate.form == 'duckdb' %}
        {{ return(icu_concepts.files_matching(candidate.path, ['', '.wal'])) }}
    {% elif candidate.form != 'shards' %}
        {{ return([candidate.path]) }}
    {% endif %}
    {% set shards = [] %}
    {% for file in icu_concepts.files_matching(candidate.path, ['/**']) if not modules.re.search('/([._]|index[.]html|robots[.]txt|SHA256SUMS[.])', file[candidate.path | length:]) %}
        {% do shards.append(file) %}
    {% endfor %}
    {{ return(shards) }}
{% endmacro %}

{# Each file's name within the input, size and time of change, as JSON that can stand in a SQL comment. No content is read. #}
{% macro file_stamp(candidate) %}
    {% set folder = modules.re.sub('[^/\\\\]*$', '', candidate.root) if candidate.form == 'duckdb' else candidate.root %}
    {% set stamps = [] %}
    {% for file, size, modified in run_query(
        'select filename, size, epoch_ms(last_modified) from read_blob('
        ~ icu_concepts.path_list(icu_concepts.files_of(candidate)) ~ ') order by filename'
    ) %}
        {% do stamps.append({'file': file[folder | length:].replace('\\', '/').lstrip('/'), 'bytes': size | int, 'modified_ms': modified | int}) %}
    {% endfor %}
    {{ return(tojson(stamps).replace('*', '\\u002a')) }}
{% endmacro %}
