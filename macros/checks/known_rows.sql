{# A release is recognised by the row counts of the tables that are staged whole. #}
{% macro releases() %}
    {{ return({
        'mimic-iv': {
            'demo': {'stg_patients': 100, 'stg_admissions': 275, 'stg_icustays': 140},
            'v2.2': {'stg_patients': 299712, 'stg_admissions': 431231, 'stg_icustays': 73181},
            'v3.1': {'stg_patients': 364627, 'stg_admissions': 546028, 'stg_icustays': 94458},
        },
        'eicu': {'demo': {'stg_eicu_patient': 2520}, 'v2.0': {'stg_eicu_patient': 200859}},
        'clif': {'demo': {'stg_clif_patient': 100, 'stg_clif_hospitalization': 275, 'stg_clif_adt': 861}},
    }) }}
{% endmacro %}

{# True when at least one of the release's telling tables has been built, and all of those that have been agree. #}
{% macro is_release(dataset, release, record) -%}
    {%- set counts = icu_concepts.releases()[dataset][release] -%}
    (
        select bool_and(row_count = case model {% for name, rows in counts.items() %}when '{{ name }}' then {{ rows }} {% endfor %}end)
        from {{ record }} as telling
        where model in ({{ icu_concepts.literals(counts) }})
    )
{%- endmacro %}

{# `known_rows` gives a release one count, or one for each definitions set. No count is known under other options. #}
{% macro known_rows_check(table, node, dataset, known) %}
    {% set record = icu_concepts.record_of([node.name] + icu_concepts.releases()[dataset].demo | list) %}
    {% set expected %}
        (
            select case
                {% for release, counts in known.items() %}
                    {% for set_name, rows in (counts if counts is mapping else {}.fromkeys(icu_concepts.counted_sets(node), counts)).items() %}
                        when built.conforms_to like '%"{{ set_name }}"%' and {{ icu_concepts.is_release(dataset, release, record) }} then {{ rows }}
                    {% endfor %}
                {% endfor %}
            end
            from {{ record }} as built
            where built.model = '{{ node.name }}'
        )
    {% endset %}
    {{ return(icu_concepts.count_check("row count equals this release's known count", table, '=', expected)) }}
{% endmacro %}

{# A study table's `known_rows` are by `source`, and are checked for those that it was built from. #}
{% macro known_rows_checks(table, node) %}
    {% if node.config.meta.get('grows_with_own_variables') and icu_concepts.own_variables() %}{{ return([]) }}{% endif %}
    {% set known, checks = node.config.meta.known_rows, [] %}
    {% set sources = icu_concepts.sources_in(icu_concepts.lineage(node.unique_id)) %}
    {% for dataset in sources | map(attribute='config.meta.dataset') | unique %}
        {% set rows = table ~ " where source = '" ~ dataset ~ "'" if dataset in known else table %}
        {% do checks.append(icu_concepts.known_rows_check(rows, node, dataset, known.get(dataset, known))) %}
    {% endfor %}
    {{ return(checks) }}
{% endmacro %}

{# The sets that a single count stands for. None is known of a reference's variants. #}
{% macro counted_sets(node) %}
    {{ return([icu_concepts.paper_definitions()] if icu_concepts.serves_references(node.name) else icu_concepts.definition_sets()) }}
{% endmacro %}
