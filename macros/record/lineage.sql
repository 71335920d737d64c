{# A node and all the models, seeds and sources that it is made from, by id. The run keeps each answer. #}
{% macro lineage(node_id) %}
    {% set known = graph.setdefault('icu_concepts_lineages', {}) %}
    {% if node_id not in known %}
        {% set node = graph.nodes.get(node_id) or graph.sources[node_id] %}
        {% set found = {node_id: node} %}
        {% for id in node.get('depends_on', {}).get('nodes', []) %}
            {% do found.update(known.get(id) or icu_concepts.lineage(id)) %}
        {% endfor %}
        {% do known.update({node_id: found}) %}
    {% endif %}
    {{ return(known[node_id]) }}
{% endmacro %}

{% macro sources_in(nodes) %}
    {{ return(nodes.values() | selectattr('resource_type', 'eq', 'source') | list) }}
{% endmacro %}

{% macro options_read_by(nodes) %}
    {% set names = [] %}
    {% for node in nodes.values() %}
        {% do names.extend(node.config.meta.get('options', [])) %}
    {% endfor %}
    {{ return(names | unique | sort) }}
{% endmacro %}

{# The names of the models and seeds that a node reads. #}
{% macro parents_of(node) %}
    {% set names = [] %}
    {% for id in node.get('depends_on', {}).get('nodes', []) | unique(case_sensitive=true) if id in graph.nodes %}
        {% do names.append(graph.nodes[id].name) %}
    {% endfor %}
    {{ return(names) }}
{% endmacro %}

{# The source table of a staging model; none for any other node. #}
{% macro source_of(node) %}
    {{ return(graph.sources.get(node.get('depends_on', {}).get('nodes', []) | select('in', graph.sources) | first | default(none))) }}
{% endmacro %}

{# The source tables that these nodes stage. #}
{% macro sources_of(nodes) %}
    {% set tables = [] %}
    {% for node in nodes | selectattr('sources') %}
        {% do tables.append(icu_concepts.source_of(node)) %}
    {% endfor %}
    {{ return(tables) }}
{% endmacro %}

{# Our model or seed of that name; none if it is not enabled. #}
{% macro node_named(name) %}
    {{ return(graph.nodes.get('model.icu_concepts.' ~ name) or graph.nodes.get('seed.icu_concepts.' ~ name)) }}
{% endmacro %}
