{# What tells one build of a table from another: its compiled SQL and, for staging, the content of its source. #}

{% macro fingerprint(sql_hash, stamp) %}
    {{ return(sql_hash[:12] ~ (':' ~ local_md5(icu_concepts.content_of(stamp))[:12] if stamp else '')) }}
{% endmacro %}

{# Those of a table and of all that it was made from, as they then were. Format 1 tells only the release. #}
{% macro fingerprints_of(row) %}
    {{ return(fromjson(row.fingerprints) if row.fingerprints else {}.fromkeys(fromjson(row.made_from), row.version)) }}
{% endmacro %}

{# Of a seed, or of a model's SQL, which is compiled here unless it is given. #}
{% macro sql_hash(node, sql=none) %}
    {% if node.resource_type == 'seed' %}{{ return(icu_concepts.hash_of_seed(node.checksum.checksum, node.config.column_types)) }}{% endif %}
    {{ return(icu_concepts.hash_of_sql((sql or icu_concepts.compiled_sql(node)).replace('"' ~ node.database ~ '".', ''))) }}
{% endmacro %}

{% macro hash_of_seed(checksum, column_types) %}
    {{ return(local_md5(checksum ~ tojson(column_types, sort_keys=true))) }}
{% endmacro %}

{% macro hash_of_sql(sql) %}
    {{ return(local_md5(sql.replace('"', '').strip())) }}
{% endmacro %}

{#
    dbt compiles only the models that it runs, and each only when its turn comes. This compiles any, by lending it the
    names through which a template knows its model.
#}
{% macro compiled_sql(node) %}
    {% set own = {'model': context.model, 'ref': context.ref, 'read_source': context.read_source} %}
    {% do context.update(model=node, ref=icu_concepts.relation_named, read_source=icu_concepts.source_anywhere) %}
    {% set sql = render(node.raw_code) %}
    {% do context.update(own) %}
    {{ return(sql) }}
{% endmacro %}

{% macro relation_named(name) %}
    {{ return(icu_concepts.node_named(name).relation_name) }}
{% endmacro %}

{# Stands for `read_source`, without the place and the form of the source, so that moving it changes no hash. #}
{% macro source_anywhere(source_name, table_name) %}
    {% set table = graph.sources['source.icu_concepts.' ~ source_name ~ '.' ~ table_name] %}
    {{ return(icu_concepts.select_converted(table, table_name, table_name, {}) ~ icu_concepts.served_conversion() ~ varargs ~ kwargs) }}
{% endmacro %}

{# While this and the options are unchanged, so is the compiled SQL, and nothing need be compiled to know it. #}
{% macro template_hash(node, macros_hash) %}
    {% set table = icu_concepts.source_of(node) %}
    {% set declared = [table.columns, table.config.meta] if table else node.config.column_types %}
    {{ return(macros_hash ~ local_md5(node.checksum.checksum ~ tojson(declared, sort_keys=true))[:16]) }}
{% endmacro %}

{# With those of an installing project, which may override ours. #}
{% macro macros_hash() %}
    {% set macros = icu_concepts.values() | list + context.get(project_name, {}).values() | list %}
    {# Macros write these into the SQL too. #}
    {% set own = icu_concepts.own_variables() | map('tojson') | join %}
    {{ return(local_md5(macros | map(attribute='macro.macro_sql') | sort(case_sensitive=true) | join ~ own)[:16]) }}
{% endmacro %}

{# Changes with the release, and with the file of any of these models and seeds. #}
{% macro code_hash(nodes) %}
    {% set checksums = nodes.values() | selectattr('checksum') | map(attribute='checksum.checksum') | sort %}
    {{ return(local_md5(icu_concepts.release() ~ checksums | join)) }}
{% endmacro %}
