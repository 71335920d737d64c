{# The faults that only the rows of a site's export together can show. #}
{% macro check_staged_export(table, staged) %}
    {% if icu_concepts.is_absent(table) %}{{ return('') }}{% endif %}
    {% do icu_concepts.check_export_clocks(table, staged) %}
    {% do icu_concepts.check_export_repeats(table, staged) %}
    {% do icu_concepts.check_id_spelling(table, staged) %}
    {% do icu_concepts.mention_absent_columns(table) if not icu_concepts.is_sample_run() %}
{% endmacro %}

{# A file may be sorted by category, and daily weights may all be at midnight. So the whole table is judged as one run. #}
{% macro check_export_clocks(table, staged) %}
    {% set label, names = 'The table ' ~ table.name ~ ' in ' ~ icu_concepts.input_of(table.config.meta.dataset), icu_concepts.times_of(table) %}
    {% for zone in ([none, icu_concepts.site_zone()] | unique if names else []) %}
        {% set rows %}
            (select {% for name in names %}{{ icu_concepts.utc_to_zone(name, zone) }} as {{ name }}, {% endfor %}1 as run from {{ staged }}) as times
        {% endset %}
        {% do icu_concepts.check_runs(table, label, rows, {}.fromkeys(names, 'timestamp'), 'run', 1) %}
    {% endfor %}
{% endmacro %}

{#
    Rows have no identifiers, and a site has some that are alike. What it does not have is a copy of every row of the
    table, or of whole hospitalizations, as a shard that was saved twice leaves.
#}
{% macro check_export_repeats(table, staged) %}
    {% set telling_rows, few_owners, few_percent = 20, 2, 5 %}
    {% set staged_rows = run_query('select count(*) from ' ~ staged)[0][0] | int %}
    {% set one_in, owner = 1 + staged_rows // 200000, icu_concepts.owner_of(table) %}
    {# A large source is read again only if its staged rows give cause. It is sampled by owner. #}
    {% if not staged_rows or (one_in > 1 and icu_concepts.screened_repeats(staged, one_in).percent <= 0.1) %}{{ return('') }}{% endif %}

    {% set parts, selects = icu_concepts.source_parts(table), [] %}
    {% set telling = icu_concepts.columns_of_all(parts, table.config.meta.get('told_apart_by', [])) %}
    {% for part in parts %}
        {% do selects.append(icu_concepts.select_fingerprints(table, part, telling, one_in, owner)) %}
    {% endfor %}
    {% set query %}
        select
            coalesce(sum(all_rows), 0) as all_rows, coalesce(sum(different), 0) as different, coalesce(sum(alone), 0) as alone,
            count(*) filter (where different >= {{ telling_rows }}) as owners,
            count(*) filter (where different >= {{ telling_rows }} and alone = 0) as doubled
        from (
            select sum(copies) as all_rows, count(*) as different, count(*) filter (where copies = 1) as alone
            from (select chooser, count(*) as copies from ({{ selects | join(' union all ') }}) as fingerprints group by chooser, fingerprint) as counted
            group by chooser
        ) as owners
    {% endset %}
    {% set rows, different, alone, owners, doubled = run_query(query)[0] | map('int') %}
    {# A hospitalization that was billed twice has every diagnosis twice. #}
    {% set has_doubled_owners = icu_concepts.times_of(table) and doubled > few_owners and doubled * 100 > owners * few_percent %}
    {% if icu_concepts.is_doubled(different, alone) or has_doubled_owners %}
        {% do icu_concepts.refuse(icu_concepts.repeats_message(table, rows - different, rows, one_in)) %}
    {% endif %}
{% endmacro %}

{% macro owner_of(table) %}{{ return('hospitalization_id' if 'hospitalization_id' in table.columns else 'patient_id') }}{% endmacro %}

{# Ids that one file has kept as text and another has passed through a number match nothing, and their rows would be lost. #}
{% macro check_id_spelling(table, staged) %}
    {% set key, parent_name = ('hospitalization_id', 'clif_hospitalization') if 'patient_id' not in table.columns else ('patient_id', 'clif_patient') %}
    {% set parent = icu_concepts.with_columns_in(icu_concepts.source_named(parent_name), [key]) %}
    {% if table.name == parent_name or not icu_concepts.can_consult(parent) %}{{ return('') }}{% endif %}
    {% set query %}
        with known as (select distinct {{ key }} as id from {{ adapter.dispatch('read_source', 'icu_concepts')(parent) }} as parents),

        unknown_ids as (
            select own.id
            from (select distinct {{ key }} as id from {{ staged }}) as own
            left join known on own.id = known.id
            where known.id is null
        )

        select count(*) as ids from unknown_ids
        where {{ icu_concepts.loose_id('id') }} in (select {{ icu_concepts.loose_id('known.id') }} from known)
    {% endset %}
    {% set misspelled = run_query(query)[0][0] | int %}
    {% do icu_concepts.refuse(
        'The table ' ~ table.name ~ ' in ' ~ icu_concepts.input_of(table.config.meta.dataset) ~ ' spells ' ~ misspelled ~ ' of its values of '
        ~ key ~ ' otherwise than ' ~ parent_name ~ ' does: they differ in leading zeros, letter case or a final .0. Export both with their ids as text.'
    ) if misspelled %}
{% endmacro %}

{% macro loose_id(id) -%}
    trim(leading '0' from lower(case when {{ id }} like '%.0' then substr({{ id }}, 1, length({{ id }}) - 2) else {{ id }} end))
{%- endmacro %}

{% macro mention_absent_columns(table) %}
    {% set meta = table.config.meta %}
    {% set optional = meta.get('optional_columns', []) | reject('in', meta.get('needs_one_of', []) | sum(start=[])) | list %}
    {% if optional %}
        {% set absent = optional | reject('in', icu_concepts.columns_of_all(icu_concepts.source_parts(table), optional)) | list %}
        {% do icu_concepts.say(table.name ~ ' has no ' ~ absent | join(', ') ~ '. Optional columns that are absent are read as NULL.') if absent %}
    {% endif %}
{% endmacro %}
