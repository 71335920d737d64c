{#
    Source columns that a cut-down copy may lack, and the one model that needs each. Staging reads an absent one as
    NULL, and adds a column `lacks_NAME`. `unless` is the option value under which the model does without it.
#}
{% macro optional_columns() %}
    {{ return([
        {'table': 'diagnoses_icd', 'columns': ['seq_num'], 'staging': 'stg_diagnoses_icd', 'model': 'elixhauser'},
        {'table': 'inputevents', 'columns': ['amountuom', 'ordercategoryname'], 'staging': 'stg_inputevents', 'model': 'fluid_entries'},
        {'table': 'patient', 'columns': ['unitdischargestatus'], 'staging': 'stg_eicu_patient', 'model': 'eicu_outcomes'},
        {
            'table': 'microbiologyevents', 'columns': ['spec_itemid', 'test_itemid'], 'staging': 'stg_microbiologyevents',
            'model': 'cultures', 'unless': ['screening_cultures', 'counted'],
        },
        {
            'table': 'poe', 'columns': ['transaction_type'], 'staging': 'stg_poe',
            'model': 'code_status', 'unless': ['code_status_entries', 'all'],
        },
    ]) }}
{% endmacro %}

{% macro optional_columns_of(table) %}
    {% set needs = icu_concepts.optional_columns() | selectattr('table', 'eq', table.name) %}
    {{ return(needs | map(attribute='columns') | sum(start=[]) | select('in', table.columns) | list) }}
{% endmacro %}

{# The columns that the user's file was without. A server's sources must have them all. #}
{% macro unmet(need) %}
    {% set staging, absent = icu_concepts.node_named(need.staging), [] %}
    {% set relation = api.Relation.create(database=staging.database, schema=staging.schema, identifier=staging.alias) %}
    {% for column in (adapter.get_columns_in_relation(relation) if icu_concepts.reads_files() else []) %}
        {% do absent.append(column.name[6:]) if column.name.startswith('lacks_') %}
    {% endfor %}
    {{ return(absent) }}
{% endmacro %}

{# A table that is made from an absent column would be wrong, so it keeps no rows, and the build goes on. #}
{% macro is_left_empty(nodes) %}
    {% set names = nodes.values() | map(attribute='name') | list %}
    {% for need in icu_concepts.optional_columns() if need.model in names and not need.unless and icu_concepts.unmet(need) %}
        {{ return(true) }}
    {% endfor %}
    {{ return(false) }}
{% endmacro %}

{# Says so once, at the model that needs the column. If an option needs it, the user asked for what cannot be had. #}
{% macro mention_unmet_need() %}
    {% for need in icu_concepts.optional_columns() if need.model == model.name and icu_concepts.unmet(need) %}
        {% set lack = need.table ~ ' lacks ' ~ icu_concepts.unmet(need) | join(' and ') %}
        {% if not need.unless %}
            {% do icu_concepts.say('Warning: ' ~ lack ~ ', so ' ~ model.name ~ ' and the tables made from it are left empty.') %}
        {% elif icu_concepts.option_values()[need.unless[0]] != need.unless[1] %}
            {% do icu_concepts.refuse(lack ~ ', so ' ~ model.name ~ ' can only be built with ' ~ need.unless | join('=') ~ '.') %}
        {% endif %}
    {% endfor %}
{% endmacro %}
