{#
    dbt-spark drops a table before it makes the new one, and Spark has no transactions. So the new one is filled and
    recorded as a draft, under another name, and then changes places with the old.
#}
{% macro spark__make_table() %}
    {% set source_table, table = icu_concepts.source_of(model), this.incorporate(type='table') %}
    {% do icu_concepts.spark_check_files(source_table) if source_table %}
    {% if not icu_concepts.spark_can_swap() %}
        {{ return(icu_concepts.make_by_dbt(dbt.materialization_table_spark)) }}
    {% endif %}
    {% do run_query(icu_concepts.prepare_table()) %}
    {% do run_hooks(pre_hooks) %}
    {% do icu_concepts.spark_fill_draft(this, compiled_code, 'main') %}
    {% do icu_concepts.check_and_record() %}
    {% do icu_concepts.spark_swap(this) %}
    {% do apply_grants(table, config.get('grants'), should_revoke=false) %}
    {% do persist_docs(table, model) %}
    {% do run_hooks(post_hooks) %}
{% endmacro %}

{# These formats replace a table in one step. A table with a place of its own would share it with its draft. #}
{% macro spark_can_swap() %}
    {{ return(config.get('file_format') not in ('delta', 'iceberg') and not config.get('location_root')) }}
{% endmacro %}

{% macro spark_beside(table, suffix) %}
    {{ return(table.incorporate(path={'identifier': table.identifier ~ suffix}, type='table')) }}
{% endmacro %}

{% macro spark__new_table() %}
    {{ return(load_cached_relation(icu_concepts.spark_beside(this, '__dbt_tmp')) or this) }}
{% endmacro %}

{# Not `create table as`: killed, that leaves files that belong to no table, and Spark then refuses their folder for good. #}
{% macro spark_fill_draft(table, query, statement_name='fill_draft') %}
    {% set draft = icu_concepts.spark_beside(table, '__dbt_tmp') %}
    {% set columns = run_query('describe query ' ~ query) %}
    {% call statement('create_draft') %}
        create table {{ draft }} ({% for column in columns %}`{{ column[0] }}` {{ column[1] }}{{ ', ' if not loop.last }}{% endfor %})
        {{ file_format_clause() }}
        {{ icu_concepts.spark_marking(table) }}
        {{ partition_cols(label='partitioned by') }}
        {{ clustered_cols(label='clustered by') }}
        {{ comment_clause() }}
    {% endcall %}
    {% do adapter.cache_added(draft) %}
    {% call statement(statement_name) %}
        insert into {{ draft }} by name
        {{ query }}
    {% endcall %}
{% endmacro %}

{% macro spark_swap(table) %}
    {% set earlier = load_cached_relation(table) %}
    {% set backup = icu_concepts.spark_beside(table, '__dbt_backup').incorporate(type=earlier.type if earlier else 'table') %}
    {% do adapter.rename_relation(earlier, backup) if earlier %}
    {% do adapter.rename_relation(icu_concepts.spark_beside(table, '__dbt_tmp'), table.incorporate(type='table')) %}
    {% do adapter.drop_relation(backup) if earlier %}
{% endmacro %}

{#
    Drops the drafts that failed, and puts back a table whose build was killed between the two renamings. Drafts and
    backups carry the mark of the name that they stand in for, so a user's table of such a name is left alone.
#}
{% macro spark_clear_up() %}
    {% for schema in icu_concepts.spark_schemas() %}
        {% for _, name, _, about in run_query('show table extended in ' ~ schema ~ " like '*__dbt_tmp|*__dbt_backup'") %}
            {% set left = api.Relation.create(schema=schema, identifier=name, type='table') %}
            {% set table = left.replace_path(identifier=name.rpartition('__dbt_')[0]) %}
            {% if icu_concepts.spark_mark(schema, table.identifier) in modules.re.findall('icu_concepts_table=(\\w+)', about) %}
                {% set is_lost = name.endswith('backup') and not adapter.get_relation(none, schema, table.identifier) %}
                {% do adapter.rename_relation(left, table) if is_lost else adapter.drop_relation(left) %}
            {% endif %}
        {% endfor %}
    {% endfor %}
{% endmacro %}
