-- Written by `make generate` from models/mimiciv/inputs/cultures.sql. Edit that, not this.
-- One row per microbiology specimen. One that has no time is placed at the start of its day.
{% set rules = culture_rules() %}

with results as (
    select
        events.*,
        events.org_name <> '' and events.org_itemid <> {{ rules.negative_itemid }} as names_organism,
        events.org_name = '{{ rules.cancelled_name }}'
        or events.org_itemid = {{ rules.cancelled_itemid }} as is_cancelled
    from {{ ref('stg_microbiologyevents') }} as events
    left join {{ ref('non_diagnostic_items') }} as specimens
        on events.spec_itemid = specimens.itemid and specimens.field = 'spec_itemid'
    left join {{ ref('non_diagnostic_items') }} as tests
        on events.test_itemid = tests.itemid and tests.field = 'test_itemid'
    where (specimens.itemid is null and tests.itemid is null) or {{ option_is('screening_cultures', 'counted') }}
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
