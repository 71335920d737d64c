{#
    For this table's transaction only. PostgreSQL guesses that a filtered step gives one row, and then joins it by a
    nested loop, whose time grows with the square of the data. Compiling queries costs more than it saves here.
#}
{% macro postgres__prepare_table() %}
    set local enable_nestloop = off;
    set local jit = off;
    {# Only staging's scans gain from parallel workers. Elsewhere a parallel `distinct` can take minutes for seconds. #}
    {% if model.resource_type != 'model' or not icu_concepts.source_of(model) %}
        set local max_parallel_workers_per_gather = 0;
    {% endif %}
    set local random_page_cost = 1.1;
    set local extra_float_digits = 1;
    set local work_mem = {{ icu_concepts.literal(var('postgres_work_mem', '128MB')) }}
{% endmacro %}

{# Data tests join as models do. #}
{% macro postgres__get_test_sql(main_sql, fail_calc, warn_if, error_if, limit) %}
    {{ icu_concepts.postgres__prepare_table() }};
    {{ dbt.default__get_test_sql(main_sql, fail_calc, warn_if, error_if, limit) }}
{% endmacro %}

{# Unlike the record, the mark goes when someone replaces the table with their own. Unlike a comment, nobody edits it. #}
{% macro postgres_mark() %}{{ return('built_by_icu_concepts') }}{% endmacro %}

{# Marks the table as ours, makes its text sort by bytes, indexes the identifiers that it is joined on, and analyses it. #}
{% macro postgres__finish_table() %}
    {% set columns = icu_concepts.postgres_source(this) %}
    alter table {{ this }}
        {% for name, column in columns.items() if column.type == 'text' %}
            alter column {{ adapter.quote(name) }} type text collate "C",
        {% endfor %}
        add constraint {{ icu_concepts.postgres_mark() }} check (true) not valid;
    {% for name in ['stay_id', 'patientunitstayid', 'hadm_id', 'subject_id'] | select('in', columns) | list | batch(1) | first | default([]) %}
        create index on {{ this }} ({{ name }});
    {% endfor %}
    {# Each concept picks a few items out of these large tables. #}
    {% if icu_concepts.source_of(model) %}
        {% for name in ['itemid', 'labname'] | select('in', columns) %}
            create index on {{ this }} ({{ name }});
        {% endfor %}
    {% endif %}
    analyze {{ this }};
{% endmacro %}

{% macro postgres__is_as_built(recorded) %}
    {{ return(icu_concepts.postgres_is_ours(this) and icu_concepts.default__is_as_built(recorded)) }}
{% endmacro %}

{% macro postgres_is_ours(relation) %}
    {{ return(run_query(
        "select 1 from pg_constraint where conname = '" ~ icu_concepts.postgres_mark() ~ "' and conrelid = "
        ~ icu_concepts.postgres_oid(relation.schema, relation.identifier)
    ).rows | length > 0) }}
{% endmacro %}

{# Stops the run if it would replace a table that is not ours, or one that something else rests on. #}
{% macro postgres__clear_names(selected, record) %}
    {% set names = [] %}
    {% for node in selected %}
        {% for suffix in ['', '__dbt_tmp', '__dbt_backup'] %}
            {% do names.append('(' ~ icu_concepts.literals([node.schema, node.alias ~ suffix]) ~ ')') %}
        {% endfor %}
    {% endfor %}
    {% set at_risk %}
        with at_risk as (
            select pg_class.oid as id, reltype, nspname || '.' || relname as name
            from pg_class inner join pg_namespace on relnamespace = pg_namespace.oid
            where (nspname, relname) in (values {{ names | join(', ') }})
        )
    {% endset %}
    {% set foreign %}
        select name from at_risk
        where id not in (select conrelid from pg_constraint where conname = '{{ icu_concepts.postgres_mark() }}')
        order by 1
    {% endset %}
    {% do icu_concepts.protect_foreign_tables(run_query(at_risk ~ foreign).columns[0].values()) %}

    {# dbt drops with `cascade`. A table's own constraints and indexes depend on it too, but are parts of it. #}
    {% set dependents %}
        select distinct
            regexp_replace(pg_describe_object(uses.classid, uses.objid, 0), '^rule _RETURN on ', '') || ' (on ' || name || ')'
        from at_risk
        inner join pg_depend as uses
            on (uses.refclassid, uses.refobjid) in (('pg_class'::regclass, id), ('pg_type'::regclass, reltype))
        where uses.deptype = 'n' and not exists (
            select from pg_depend as part
            where part.classid = uses.classid and part.objid = uses.objid and part.deptype in ('a', 'i')
                and part.refclassid = 'pg_class'::regclass and part.refobjid in (select id from at_risk)
        )
        order by 1
    {% endset %}
    {% set lost = run_query(at_risk ~ dependents).columns[0].values() %}
    {% if lost %}
        {% do icu_concepts.refuse(
            'This build replaces tables, and PostgreSQL would drop what rests on them: ' ~ icu_concepts.first_few(lost)
            ~ '. No table was changed. Drop these yourself and create them again afterwards, or build beside them '
            ~ '(--schema-prefix or the var schema_prefix).'
        ) %}
    {% endif %}
{% endmacro %}
