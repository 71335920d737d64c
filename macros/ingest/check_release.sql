{# Tells the wrong database by the names of its tables, so that the user is not sent looking for missing files. #}
{% macro check_database(dataset, found) %}
    {% set root, names = icu_concepts.folder_of(dataset), found | map(attribute='name') | list %}
    {% set held = [] %}
    {% for table in graph.sources.values() if table.package_name == 'icu_concepts' and table.name in names %}
        {% do held.append(table.config.meta.dataset) %}
    {% endfor %}
    {% set is_mimic_iii = names | select('in', ['inputevents_mv', 'inputevents_cv', 'procedureevents_mv']) | list %}
    {% if is_mimic_iii and (dataset == 'mimic-iv' or dataset not in held) %}
        {% do icu_concepts.refuse(root ~ ' holds MIMIC-III. Only MIMIC-IV, from v2.2, eICU and CLIF can be read.') %}
    {% elif dataset == 'clif' and dataset not in held and 'hospitalization' in names %}
        {% do icu_concepts.refuse('The names of the tables in ' ~ root ~ ' must start with clif_, as in clif_hospitalization.') %}
    {% elif held and dataset not in held %}
        {% set other = icu_concepts.datasets()[held[0]] %}
        {% do icu_concepts.refuse(
            root ~ ' holds ' ~ other.title ~ ', not ' ~ icu_concepts.datasets()[dataset].title
            ~ '. Give it as --' ~ held[0] ~ ' or ' ~ other.variable ~ '.'
        ) %}
    {% endif %}
    {% for candidate in found if candidate.name in ('patients', 'admissions') and dataset == 'mimic-iv'
        and modules.re.match('(?i)/core/| [(](mimic_|mimiciv_)?core[.]', candidate.label[root | length:]) %}
        {% do icu_concepts.refuse_old_release(root, 'it has a core module') %}
    {% endfor %}
{% endmacro %}

{#
    Tells it by a table's columns. v2.2 added the provider and caregiver columns. A copy that was cut down to the
    columns that we use lacks them too, so their absence counts only beside other columns that we do not use.
#}
{% macro check_release(table, label, header) %}
    {% set added, unused = {
        'admissions': ('admit_provider_id', ['language', 'edouttime']),
        'labevents': ('order_provider_id', ['ref_range_lower', 'priority']),
        'microbiologyevents': ('order_provider_id', ['test_seq', 'dilution_text']),
        'poe': ('order_provider_id', ['poe_seq', 'discontinue_of_poe_id']),
        'prescriptions': ('order_provider_id', ['gsn', 'form_rx']),
        'chartevents': ('caregiver_id', ['valueuom', 'warning']),
        'inputevents': ('caregiver_id', ['isopenbag', 'originalrate']),
        'outputevents': ('caregiver_id', ['subject_id', 'hadm_id', 'valueuom']),
        'procedureevents': ('caregiver_id', ['isopenbag', 'locationcategory']),
    }.get(table.name, (none, [])) %}
    {% if table.config.meta.dataset == 'mimic-iv' and header[0] == 'row_id' %}
        {% do icu_concepts.refuse(label ~ ' is from MIMIC-III: it starts with the column row_id. Only MIMIC-IV, from v2.2, can be read.') %}
    {# A column that was only renamed, as in "Caregiver Id", is no sign of age. #}
    {% elif added and not modules.re.search(added | replace('_', '.?'), header | join(',')) and not unused | reject('in', header) | list %}
        {% do icu_concepts.refuse_old_release(label, 'it has no column ' ~ added) %}
    {% endif %}
{% endmacro %}

{% macro refuse_old_release(label, sign) %}
    {% do icu_concepts.refuse(label ~ ' is from a MIMIC-IV before v2.2: ' ~ sign ~ '. Items were numbered differently then; use v2.2 or v3.1.') %}
{% endmacro %}
