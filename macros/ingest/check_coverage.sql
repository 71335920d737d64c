{#
    What nearly every ICU stay has, by source table. Each share is of the different values of `key` in the table of
    `stays`. It counts all staged rows, or the values of the items that a `seed` gives for a `measure`. The stays
    may be only the rows `where` something holds, and only those of each `hospital` that has any rows.
#}
{% macro coverage_rules() %}
    {% set in_icu = {'of': 'ICU hospitalizations', 'key': 'hospitalization_id', 'where': "lower(stays.location_category) = 'icu'"} %}
    {% set charted = {'stays': 'clif_adt', 'shares': [dict(in_icu, hospital='hospital_id')]} %}
    {{ return({
        'chartevents': {'stays': 'icustays', 'shares': [
            {'of': 'stays', 'key': 'stay_id'},
            {'of': 'stays', 'key': 'stay_id', 'seed': 'chart_items', 'measure': 'heart_rate'},
        ]},
        'labevents': {'stays': 'icustays', 'shares': [
            {'of': 'patients', 'key': 'subject_id', 'seed': 'lab_items', 'measure': 'creatinine'},
        ]},
        'lab': {'stays': 'patient', 'shares': [{'of': 'stays', 'key': 'patientunitstayid'}]},
        'clif_patient': {'stays': 'clif_hospitalization', 'shares': [{'of': 'patients', 'key': 'patient_id'}]},
        'clif_hospitalization': {'stays': 'clif_adt', 'shares': [in_icu]},
        'clif_vitals': charted,
        'clif_labs': charted,
    }) }}
{% endmacro %}

{# Refuses a table that covers too few of the stays, unless that `is_accepted`. True if it had to be. #}
{% macro check_coverage(table, staged, is_accepted) %}
    {# A handful of stays can lack a measurement by chance. #}
    {% set least_percent, least_stays = 75, 100 %}
    {% set rule = icu_concepts.coverage_rules().get(table.name) %}
    {% set stays = icu_concepts.source_named(rule.stays) if rule %}
    {% if not rule or not icu_concepts.can_consult(stays) %}{{ return(false) }}{% endif %}

    {# From the source, since the table of stays may be staged later, or not at all. #}
    {% set reader = adapter.dispatch('read_source', 'icu_concepts')(stays) %}
    {% set is_export = icu_concepts.is_site_export(table) %}
    {% for share in rule.shares %}
        {% set stay_count, wanted, covered = run_query(icu_concepts.select_coverage(reader, staged, share))[0] | map('int') %}
        {% if covered * 100 < wanted * least_percent %}
            {% set finding = 'table ' ~ table.name ~ ' in ' ~ icu_concepts.input_of(table.config.meta.dataset) ~ ' has low coverage: it has '
                ~ (share.measure.replace('_', ' ') if share.measure else 'rows' if is_export else 'rows of our items') ~ ' for only ' ~ covered ~ ' of the ' ~ wanted ~ ' '
                ~ share.of ~ ' in ' ~ stays.name ~ ' (' ~ covered * 100 // wanted ~ '%, where at least ' ~ least_percent ~ '% are expected).' %}
            {% set causes = ' Is it cut short, a shard missing, or ' ~ ('is it from another export?' if is_export else 'are its items renumbered?') %}
            {% if stay_count >= least_stays and not is_accepted %}
                {% do icu_concepts.refuse(
                    'The ' ~ finding ~ causes ~ ' If you cut it on purpose, allow that (--partial-input or the var partial_input).'
                ) %}
            {% endif %}
            {% do icu_concepts.say('Warning: the ' ~ finding ~ (' It is accepted as partial input.' if is_accepted else causes)) %}
            {{ return(stay_count >= least_stays) }}
        {% endif %}
    {% endfor %}
    {{ return(false) }}
{% endmacro %}

{% macro select_coverage(stays, staged, share) %}
    {% set counts %}
        select count(*) as stay_count, count(distinct stays.{{ share.key }}) as wanted, count(distinct found.{{ share.key }}) as covered
        from {{ stays }} as stays
        left join (
            select distinct {{ share.key }} from {{ staged }}
            {% if share.measure %}
                where valuenum is not null
                    and itemid in (select items.itemid from {{ ref(share.seed) }} as items where items.measure = '{{ share.measure }}')
            {% endif %}
        ) as found on stays.{{ share.key }} = found.{{ share.key }}
        {{ 'where ' ~ share.where if share.where }}
    {% endset %}
    {% if not share.hospital %}{{ return(counts) }}{% endif %}
    select coalesce(sum(stay_count), 0) as stay_count, coalesce(sum(wanted), 0) as wanted, coalesce(sum(covered), 0) as covered
    from ({{ counts }} group by stays.{{ share.hospital }}) as hospitals
    where covered > 0
{% endmacro %}
