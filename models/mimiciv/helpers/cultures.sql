-- One row per microbiology specimen, of any kind. One that has no time is placed at the start of its day.
{% set rules = culture_rules() %}

with results as (
    select
        *,
        org_name <> '' and org_itemid <> {{ rules.negative_itemid }} as names_organism,
        org_name = '{{ rules.cancelled_name }}' or org_itemid = {{ rules.cancelled_itemid }} as is_cancelled
    from {{ ref('stg_microbiologyevents') }}
)

select
    micro_specimen_id,
    max(subject_id) as subject_id,
    cast(max(chartdate) as date) as chartdate,
    max(charttime) as charttime,
    coalesce(max(charttime), date_trunc('day', max(chartdate))) as culture_time,
    max(spec_type_desc) as specimen,
    max(case when names_organism and not is_cancelled then 1 else 0 end) as is_positive,
    max(case when names_organism then 1 else 0 end) as is_positive_or_cancelled
from results
group by micro_specimen_id
