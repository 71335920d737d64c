{% macro datasets() %}
    {{ return({
        'mimic-iv': {'title': 'MIMIC-IV', 'variable': 'MIMIC_IV_DIR'},
        'eicu': {'title': 'eICU', 'variable': 'EICU_DIR'},
    }) }}
{% endmacro %}

{% macro is_sample_run() %}
    {% for about in icu_concepts.datasets().values() if env_var(about.variable, '') %}
        {{ return(false) }}
    {% endfor %}
    {{ return(true) }}
{% endmacro %}

{# What a dataset is read from, as the record names it: the user's folder, 'sample', or '' if it is not being built. #}
{% macro input_of(dataset) %}
    {{ return('sample' if icu_concepts.is_sample_run() else env_var(icu_concepts.datasets()[dataset].variable, '').rstrip('/')) }}
{% endmacro %}

{% macro folder_of(dataset) %}
    {% if not icu_concepts.is_sample_run() %}
        {{ return(icu_concepts.input_of(dataset)) }}
    {% endif %}
    {# Only seeds know where the project lies, which matters once it is installed as a package. #}
    {% set seed = graph.nodes.values() | selectattr('resource_type', 'eq', 'seed')
        | selectattr('package_name', 'eq', 'icu_concepts') | first %}
    {{ return(seed.root_path ~ '/sample/' ~ dataset) }}
{% endmacro %}

{# A path as a literal in which DuckDB finds no wildcard, so that the folder `m[1]` is not read as `m1`. #}
{% macro path_literal(path, pattern='') %}
    {{ return(icu_concepts.literal(modules.re.sub('([*?[])', '[\\1]', path) ~ pattern)) }}
{% endmacro %}

{# The files in a dataset's folder and in the folders directly below it. #}
{% macro files_of(dataset) %}
    {% set folder = icu_concepts.folder_of(dataset) %}
    {% set patterns = [icu_concepts.path_literal(folder, '/*'), icu_concepts.path_literal(folder, '/*/*')] %}
    {{ return(run_query('select file from glob([' ~ patterns | join(', ') ~ ']) order by file').columns[0].values()) }}
{% endmacro %}

{# Those of the files that could hold a source table. #}
{% macro candidate_files(table, files) %}
    {% set candidates = [] %}
    {% for file in files if modules.re.search('(?i)[/\\\\]' ~ table.name ~ '[.]csv([.]gz)?$', file) %}
        {% do candidates.append(file) %}
    {% endfor %}
    {{ return(candidates) }}
{% endmacro %}

{# Size and time of change, which DuckDB gives without reading the content. #}
{% macro file_stamp(file) %}
    {{ return(run_query(
        "select size || ' bytes at ' || epoch_ms(last_modified) from read_blob(" ~ icu_concepts.path_literal(file) ~ ')'
    )[0][0]) }}
{% endmacro %}
