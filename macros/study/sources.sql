{# The study tables hold every database that the file holds: those of this run, and the tables that it has of the others. #}

{# What the names of each database's models start with. #}
{% macro source_prefixes() %}{{ return({'mimic-iv': '', 'eicu': 'eicu_', 'clif': 'clif_'}) }}{% endmacro %}

{# The rows of each database's input of that name, with their `source`. Columns are matched by position. #}
{% macro of_each_source(name) -%}
    {%- set held, relations = icu_concepts.held_study_inputs(), {} -%}
    {%- for source_name, prefix in icu_concepts.source_prefixes().items() -%}
        {%- if icu_concepts.is_built(source_name) -%}
            {%- do relations.update({source_name: ref(prefix ~ name)}) -%}
        {%- elif source_name in held -%}
            {%- do relations.update({source_name: held[source_name][prefix ~ name]}) -%}
        {%- endif -%}
    {%- endfor -%}
    {%- for source_name, relation in relations.items() -%}
    select '{{ source_name }}' as source, helper.* from {{ relation }} as helper{{ '\n    union all\n    ' if not loop.last }}
    {%- endfor -%}
{%- endmacro %}

{% macro is_study(node) %}{{ return(node.fqn[:2] == ['icu_concepts', 'study'] and node.resource_type == 'model') }}{% endmacro %}

{% macro study_models() %}
    {{ return(graph.nodes.values() | selectattr('resource_type', 'eq', 'model') | selectattr('package_name', 'eq', 'icu_concepts')
        | selectattr('fqn.1', 'eq', 'study') | list) }}
{% endmacro %}

{% macro study_inputs_of(nodes, prefix) %}
    {% set names = [] %}
    {% for name in modules.re.findall("of_each_source\\('(\\w+)'\\)", nodes | map(attribute='raw_code') | join) | unique %}
        {% do names.append(prefix ~ name) %}
    {% endfor %}
    {{ return(names) }}
{% endmacro %}

{# For each database that the run leaves out and whose inputs are all in the file: their tables, by model. dbt has no node for them. #}
{% macro held_study_inputs() %}
    {% set held = {} %}
    {% for dataset, prefix in icu_concepts.source_prefixes().items() if execute and graph is defined and not icu_concepts.is_built(dataset) %}
        {% set names, tables = icu_concepts.study_inputs_of(icu_concepts.study_models(), prefix), {} %}
        {% for row in icu_concepts.read_record(names) if icu_concepts.recorded_table(row) and not icu_concepts.displaced_sample([row]) %}
            {% do tables.update({row.model: icu_concepts.recorded_table(row)}) %}
        {% endfor %}
        {% do held.update({dataset: tables}) if tables | length == names | length %}
    {% endfor %}
    {{ return(held) }}
{% endmacro %}

{# The names of those that a study model reads. #}
{% macro held_parents(node) %}
    {% set names = [] %}
    {% for dataset in icu_concepts.held_study_inputs() %}
        {% do names.extend(icu_concepts.study_inputs_of([node], icu_concepts.source_prefixes()[dataset])) %}
    {% endfor %}
    {{ return(names) }}
{% endmacro %}

{# The databases of which the file has tables, but which this run cannot put into the study tables. #}
{% macro databases_left_out() %}
    {% set held, left_out = icu_concepts.held_study_inputs(), [] %}
    {% for dataset in icu_concepts.datasets() if not icu_concepts.is_built(dataset) and dataset not in held %}
        {% do left_out.append(dataset) if dataset in icu_concepts.held_datasets(icu_concepts.read_record()) %}
    {% endfor %}
    {{ return(left_out) }}
{% endmacro %}
