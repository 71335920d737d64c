{# mimic-code pairs no culture that was taken at the very time of the order. #}
{% macro quirk_simultaneous_culture() -%}
    {{ 'and hours_after_order > 0' if icu_concepts.option('simultaneous_culture') == 'unpaired' }}
{%- endmacro %}

{#
    mimic-code suspects infection only if the specimen has a name. A culture before the order that has none borrows
    the name of the first culture after it. Reads `ranked`.
#}
{% macro quirk_unnamed_culture(suspicions) -%}
    {%- if icu_concepts.option('unnamed_culture') == 'counted' -%}
        {{ suspicions }}
    {%- else -%}
(
    select
        subject_id,
        stay_id,
        hadm_id,
        ab_id,
        antibiotic,
        antibiotic_time,
        case when specimen_name is null then 0 else 1 end as suspected_infection,
        case when specimen_name is not null then suspected_infection_time end as suspected_infection_time,
        culture_time,
        specimen_name as specimen,
        positive_culture
    from (
        {%- if icu_concepts.option('culture_pairing') == 'nearest' %}
        select *, specimen as specimen_name from {{ suspicions }}
        {%- else %}
        select paired.*, coalesce(paired.specimen, later.specimen) as specimen_name
        from {{ suspicions }} as paired
        left join (
            select
                subject_id,
                ab_id,
                specimen,
                row_number() over (partition by subject_id, ab_id order by preference) as nth
            from ranked
            where side = 'after'
        ) as later on paired.subject_id = later.subject_id and paired.ab_id = later.ab_id and later.nth = 1
        {%- endif %}
    ) as with_names
) as named_suspicions
    {%- endif -%}
{%- endmacro %}

{# mimic-code judges a stay only on the antibiotics that were begun in it. #}
{% macro quirk_antibiotics_before_icu() -%}
    {{ 'where false' if icu_concepts.option('antibiotics_before_icu') == 'ignored' }}
{%- endmacro %}
