{% macro datasets() %}
    {{ return({
        'mimic-iv': {'title': 'MIMIC-IV', 'variable': 'MIMIC_IV_DIR', 'schemas': ['mimiciv_hosp', 'mimiciv_icu']},
        'eicu': {'title': 'eICU', 'variable': 'EICU_DIR', 'schemas': ['eicu_crd']},
        'clif': {'title': 'CLIF', 'variable': 'CLIF_DIR', 'schemas': ['clif'], 'is_served_on_request': true},
    }) }}
{% endmacro %}

{% macro is_sample_run() %}
    {% for about in icu_concepts.datasets().values() if env_var(about.variable, '') %}
        {{ return(false) }}
    {% endfor %}
    {{ return(icu_concepts.reads_files()) }}
{% endmacro %}

{# As dbt_project.yml decides it, where no macro can be called. #}
{% macro is_built(dataset) %}
    {% set with_folder = [] %}
    {% for name, about in icu_concepts.datasets().items() if env_var(about.variable, '') %}
        {% do with_folder.append(name) %}
    {% endfor %}
    {% set about = icu_concepts.datasets()[dataset] %}
    {% set is_asked_for = dataset in with_folder or (
        icu_concepts.is_schema_named(about.schemas[0]) if about.is_served_on_request and not icu_concepts.reads_files() else not with_folder
    ) %}
    {{ return(is_asked_for and not icu_concepts.is_left_out(dataset)) }}
{% endmacro %}

{% macro is_schema_named(name) %}
    {% set is_named = var(name ~ '_schema', '') != '' %}
    {% if is_named and name ~ '_schema' not in adapter.config.cli_vars %}
        {% do icu_concepts.refuse('Give the var ' ~ name ~ '_schema with --vars. dbt chooses its models before it reads the vars of dbt_project.yml.') %}
    {% endif %}
    {{ return(is_named) }}
{% endmacro %}

{# The var names one database, or a list of them. #}
{% macro is_left_out(dataset) %}{{ return(dataset in var('without', '')) }}{% endmacro %}

{# What a dataset is read from, as the record names it: the user's folder or DuckDB file, a server's schemas, 'sample', or '' if it is not being built. #}
{% macro input_of(dataset) %}
    {% if icu_concepts.is_left_out(dataset) %}{{ return('') }}{% endif %}
    {% if not icu_concepts.reads_files() %}{{ return(icu_concepts.served_input(dataset) if icu_concepts.is_built(dataset) else '') }}{% endif %}
    {{ return('sample' if icu_concepts.is_sample_run() else env_var(icu_concepts.datasets()[dataset].variable, '').rstrip('/')) }}
{% endmacro %}

{# The path that the user gave, or the sample's. folder_of looks below it. #}
{% macro named_folder(dataset) %}
    {% if not icu_concepts.is_sample_run() %}
        {# DuckDB lists files under the path without its `a/..`, and their names are cut by this one's length. #}
        {% set parts = [] %}
        {% for part in icu_concepts.input_of(dataset).split('/') %}
            {% do parts.pop() if part == '..' and parts and parts[-1] not in ('', '.', '..') else parts.append(part) %}
        {% endfor %}
        {{ return(parts | join('/')) }}
    {% endif %}
    {# Only seeds know where the project lies, which matters once it is installed as a package. #}
    {% set seed = graph.nodes.values() | selectattr('resource_type', 'eq', 'seed')
        | selectattr('package_name', 'eq', 'icu_concepts') | first %}
    {{ return(seed.root_path ~ '/sample/' ~ dataset) }}
{% endmacro %}
