{# A node and all the models, seeds and sources that it is made from, by id. #}
{% macro lineage(node_id) %}
    {% set found = {} %}
    {% set queue = [node_id] %}
    {% for id in queue %}
        {% if id not in found %}
            {% set node = graph.nodes.get(id) or graph.sources[id] %}
            {% do found.update({id: node}) %}
            {% do queue.extend(node.get('depends_on', {}).get('nodes', [])) %}
        {% endif %}
    {% endfor %}
    {{ return(found) }}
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

{# Changes with the release, and with the file of any of these models and seeds. #}
{% macro code_hash(nodes) %}
    {% set checksums = nodes.values() | selectattr('checksum') | map(attribute='checksum.checksum') | sort %}
    {{ return(local_md5(icu_concepts.release() ~ checksums | join)) }}
{% endmacro %}

{# Our model or seed of that name; none if it is not enabled. #}
{% macro node_named(name) %}
    {{ return(graph.nodes.get('model.icu_concepts.' ~ name) or graph.nodes.get('seed.icu_concepts.' ~ name)) }}
{% endmacro %}
