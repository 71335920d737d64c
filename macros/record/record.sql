{# `meta.built` says what each table was built from, and with what. docs/lab/building.md describes its format. #}

{% macro release() %}{{ return('0.3.0') }}{% endmacro %}

{% macro record_format() %}{{ return(2) }}{% endmacro %}

{% macro record_table() %}
    {{ return(api.Relation.create(database=target.get('database'), schema=icu_concepts.schema_named('meta'), identifier='built')) }}
{% endmacro %}

{% macro record_columns() %}
    {{ return({
        'model': 'text', 'schema_name': 'text', 'table_name': 'text', 'dataset': 'text', 'input': 'text',
        'definitions': 'text', 'options': 'text', 'options_used': 'text', 'conforms_to': 'text', 'made_from': 'text',
        'row_count': 'bigint', 'code_hash': 'text', 'sql_hash': 'text', 'file_stamp': 'text', 'built_at': 'timestamp',
        'version': 'text', 'format_version': 'integer',
        'outdated': 'text', 'partial_input': 'boolean', 'fingerprints': 'text', 'template_hash': 'text',
    }) }}
{% endmacro %}

{# The rows of these models, or of all. A column that an earlier format lacks is none. #}
{% macro read_record(names=none) %}
    {% set rows, blank, newest = [], {}.fromkeys(icu_concepts.record_columns()), icu_concepts.record_format() %}
    {% for row in (adapter.dispatch('recorded_rows', 'icu_concepts')(names) if names is none or names else []) %}
        {% if row.format_version > newest %}
            {% do icu_concepts.refuse('This database was built by icu-concepts ' ~ row.version ~ ', in a newer format. Upgrade to use it.') %}
        {% endif %}
        {% do rows.append(dict(blank, **dict(row.items()))) %}
    {% endfor %}
    {{ return(rows) }}
{% endmacro %}

{% macro by_model(rows) %}
    {{ return(dict(zip(rows | map(attribute='model'), rows))) }}
{% endmacro %}

{# None if someone has dropped it. #}
{% macro recorded_table(row) %}
    {{ return(adapter.get_relation(target.get('database'), row.schema_name, row.table_name)) }}
{% endmacro %}

{# The databases of which a table is still there: whoever drops one's tables means to be rid of it. #}
{% macro held_datasets(record) %}
    {% set held = [] %}
    {% for row in record if row.dataset and row.dataset not in held and not row.schema_name.endswith('study') %}
        {% do held.append(row.dataset) if icu_concepts.recorded_table(row) %}
    {% endfor %}
    {{ return(held) }}
{% endmacro %}

{# The databases of these rows, in the project's order. #}
{% macro datasets_in(rows) %}
    {{ return(icu_concepts.datasets() | select('in', rows | map(attribute='dataset') | list) | list) }}
{% endmacro %}
