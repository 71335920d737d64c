{#
    Spark has no transactions, cannot update a Parquet table, and loses files when two threads append to one. So each
    table carries its own entry as table properties, and `meta.built` is written from them before and after a build.
#}

{# Marks a table as ours from the moment that it exists. dbt-spark calls this in place of its own. #}
{% macro spark__tblproperties_clause() %}
    {% if model.package_name != 'icu_concepts' %}{{ return(dbt.spark__tblproperties_clause()) }}{% endif %}
    {{ icu_concepts.spark_marking(this) }}
{% endmacro %}

{% macro spark_marking(table) %}
    tblproperties ({{ icu_concepts.spark_properties(
        dict(config.get('tblproperties') or {}, icu_concepts_table=icu_concepts.spark_mark(table.schema, table.identifier))
    ) }})
{% endmacro %}

{# In hexadecimal, since Spark hides any property that contains "token" or "url", as "hourly" does. #}
{% macro spark_mark(schema, name) %}
    {{ return((schema ~ '.' ~ name).lower().encode().hex()) }}
{% endmacro %}

{% macro spark_properties(properties) -%}
    {% for name, value in properties.items() -%}
        {{ icu_concepts.literal(name) }} = {{ icu_concepts.literal(value) }}{{ ', ' if not loop.last }}
    {%- endfor %}
{%- endmacro %}

{# Our tables in a schema, by name, each with its entry or none. A copy or a renamed table is not ours. #}
{% macro spark_entries(schema, names=['*']) %}
    {% set entries = {} %}
    {% for _, name, _, about in run_query('show table extended in ' ~ schema ~ ' like ' ~ icu_concepts.literal(names | join('|'))) %}
        {% set properties = dict(modules.re.findall('icu_concepts_(\\w+)=([^,\\]]*)', about)) %}
        {% if properties.get('table') == icu_concepts.spark_mark(schema, name) %}
            {% set parts = properties | dictsort | rejectattr(0, 'eq', 'table') | map(attribute=1) | join %}
            {% do entries.update({name: fromjson(''.encode().fromhex(parts).decode()) if parts else none}) %}
        {% endif %}
    {% endfor %}
    {{ return(entries) }}
{% endmacro %}

{% macro spark_has_record() %}
    {% set table = icu_concepts.record_table() %}
    {{ return(adapter.get_relation(none, table.schema, table.identifier) and icu_concepts.spark_entries(table.schema, [table.identifier])) }}
{% endmacro %}

{# Those that exist, with the schemas of a database that this run leaves out. #}
{% macro spark_schemas() %}
    {% set schemas = graph.nodes.values() | selectattr('package_name', 'eq', 'icu_concepts')
        | selectattr('resource_type', 'in', ['model', 'seed']) | map(attribute='schema') | list %}
    {% do schemas.extend([icu_concepts.record_table().schema] + icu_concepts.spark_listed_rows() | map(attribute='schema_name') | list) %}
    {% set present = list_schemas(none).columns[0].values() | map('lower') | list %}
    {{ return(schemas | map('lower') | unique | select('in', present) | list) }}
{% endmacro %}

{# What `meta.built` said when it was last written. #}
{% macro spark_listed_rows(names=none) %}
    {{ return(icu_concepts.default__recorded_rows(names) | list if icu_concepts.spark_has_record() else []) }}
{% endmacro %}

{% macro spark__recorded_rows(names) %}
    {# While models are built, listing a whole schema would fail on a table that another thread has just renamed. #}
    {% if names is none and model.resource_type == 'model' %}{{ return(icu_concepts.spark_listed_rows()) }}{% endif %}
    {% set wanted, left_out, rows = {}, [], [] %}
    {% for name in names or [] %}
        {% set node = icu_concepts.node_named(name) %}
        {% do left_out.append(name) if not node %}
        {% do wanted.setdefault(node.schema, []).append(node.alias) if node and adapter.get_relation(none, node.schema, node.alias) %}
    {% endfor %}
    {% for row in (icu_concepts.spark_listed_rows(left_out) if left_out else []) if icu_concepts.recorded_table(row) %}
        {% do wanted.setdefault(row.schema_name, []).append(row.table_name) %}
    {% endfor %}
    {% for schema in (icu_concepts.spark_schemas() if names is none else wanted) %}
        {% do rows.extend(icu_concepts.spark_entries(schema, wanted.get(schema, ['*'])).values() | select) %}
    {% endfor %}
    {{ return(rows) }}
{% endmacro %}

{% macro spark__record_of(names) %}
    {% set columns = {'model': 'text', 'conforms_to': 'text', 'row_count': 'bigint'} %}
    {{ return('(' ~ icu_concepts.spark_select_values(columns, icu_concepts.read_record(names)) ~ ')') }}
{% endmacro %}

{% macro spark__create_record() %}
    {% do adapter.create_schema(icu_concepts.record_table()) %}
{% endmacro %}

{# A table of ours without an entry is what `--empty` or a killed build leaves, and may be replaced. #}
{% macro spark__clear_names(selected, record) %}
    {% set recorded, foreign = record | map(attribute='model') | list, [] %}
    {% for node in selected if node.name not in recorded and adapter.get_relation(none, node.schema, node.alias) %}
        {% do foreign.append(node.schema ~ '.' ~ node.alias) if not icu_concepts.spark_entries(node.schema, [node.alias]) %}
    {% endfor %}
    {% set table = icu_concepts.record_table() %}
    {% if adapter.get_relation(none, table.schema, table.identifier) and not icu_concepts.spark_has_record() %}
        {% do icu_concepts.refuse(table ~ ' is not the record of icu-concepts. Build beside it (--schema-prefix or the var schema_prefix).') %}
    {% endif %}
    {% do icu_concepts.protect_foreign_tables(foreign | sort) %}
{% endmacro %}

{% macro spark__record_entry(entry) %}
    {% if entry %}
        {% do entry.update(row_count=run_query('select count(*) from ' ~ icu_concepts.new_table())[0][0] | int) %}
        {{ icu_concepts.spark_set_entry(icu_concepts.new_table(), entry) }}
    {% endif %}
{% endmacro %}

{# In hexadecimal like the mark, and in parts, since a metastore limits its length. The parts of a longer `earlier` entry are emptied. #}
{% macro spark_set_entry(table, entry, earlier={}) %}
    {% set text, parts = tojson(entry).encode().hex(), {} %}
    {% for start in range(0, [text | length, 2 * tojson(earlier) | length] | max, 4000) %}
        {% do parts.update({'icu_concepts_entry_%03d' % loop.index: text[start:start + 4000]}) %}
    {% endfor %}
    alter table {{ table }} set tblproperties ({{ icu_concepts.spark_properties(parts) }})
{% endmacro %}

{#
    New labels go only into `meta.built`, since they concern every table. It leaves out the outdated tables that the run
    is about to replace, so that it describes none wrongly if the run is killed.
#}
{% macro spark__update_record(judged, changes, forgotten) %}
    {% set earlier = icu_concepts.by_model(icu_concepts.read_record()) if changes else {} %}
    {% set staying = [] %}
    {% for row in judged %}
        {% if changes.get(row.model, {}) | reject('in', ['definitions', 'options']) | list %}
            {% do run_query(icu_concepts.spark_set_entry(icu_concepts.recorded_table(row), row, earlier[row.model])) %}
        {% endif %}
        {% do staying.append(row) if not row.outdated or (icu_concepts.node_named(row.model) or {}).unique_id not in selected_resources %}
    {% endfor %}
    {% do icu_concepts.spark_write_record(icu_concepts.spark__labelled_rows(staying) if flags.WHICH == 'seed' else staying) %}
{% endmacro %}

{# A table's own entry keeps the definitions of the run that built it. #}
{% macro spark__labelled_rows(record) %}
    {% set listed, rows = icu_concepts.by_model(icu_concepts.spark_listed_rows() if record else []), [] %}
    {% for row in record %}
        {% set labels = row if row.outdated else listed.get(row.model, row) %}
        {% do rows.append(dict(row, definitions=labels.definitions, options=labels.options)) %}
    {% endfor %}
    {{ return(rows) }}
{% endmacro %}

{#
    A run that was refused, or only tested, writes nothing. After one that judged them, the tables that are not outdated
    are just what its options would give.
#}
{% macro spark__finish_record(results) %}
    {% set built = results | rejectattr('status', 'eq', 'skipped') | selectattr('node.resource_type', 'in', ['model', 'seed'])
        | selectattr('node.package_name', 'eq', 'icu_concepts') | list %}
    {% if not built or flags.WHICH not in ('build', 'run', 'seed') %}{{ return('') }}{% endif %}
    {% do icu_concepts.spark_clear_up() if built | selectattr('status', 'eq', 'error') | list %}
    {% set record, rows = icu_concepts.read_record(), [] %}
    {% set labels = {false: icu_concepts.recorded_labels(false), true: icu_concepts.recorded_labels(true)} %}
    {% for row in record %}
        {% do rows.append(row if row.outdated else dict(row, **labels[icu_concepts.is_pinned(row.model)])) %}
    {% endfor %}
    {% do icu_concepts.spark_write_record(icu_concepts.spark__labelled_rows(record) if flags.WHICH == 'seed' else rows) %}
{% endmacro %}

{% macro spark_write_record(rows) %}
    {% do icu_concepts.spark_fill_draft(icu_concepts.record_table(), icu_concepts.spark_select_values(icu_concepts.record_columns(), rows)) %}
    {% do icu_concepts.spark_swap(icu_concepts.record_table()) %}
{% endmacro %}
