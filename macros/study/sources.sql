{# The databases of this build, by the prefix of their models' names. dbt_project.yml enables the same. #}
{% macro built_sources() %}
    {% set prefixes, datasets = {'mimic-iv': '', 'eicu': 'eicu_'}, icu_concepts.datasets() %}
    {% set given, built = [], {} %}
    {% for name, about in datasets.items() if env_var(about.variable, '') %}
        {% do given.append(name) %}
    {% endfor %}
    {% for name in given or datasets if name != var('without', '') %}
        {% do built.update({name: prefixes[name]}) %}
    {% endfor %}
    {{ return(built) }}
{% endmacro %}

{# The rows of each database's input of that name, with their `source`. Columns are matched by position. #}
{% macro of_each_source(name) -%}
    {%- for source_name, prefix in icu_concepts.built_sources().items() -%}
    select '{{ source_name }}' as source, helper.* from {{ ref(prefix ~ name) }} as helper{{ '\n    union all\n    ' if not loop.last }}
    {%- endfor -%}
{%- endmacro %}
