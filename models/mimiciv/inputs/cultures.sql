-- One row per microbiology specimen. One that has no time is placed at the start of its day.
with results as (
    select
        events.*,
        -- The organism columns also hold entries that are not growth: NEGATIVE (90856) and CANCELLED (90760).
        events.org_name <> '' and events.org_itemid <> 90856 as names_organism,
        events.org_name = 'CANCELLED' or events.org_itemid = 90760 as is_cancelled
    from {{ ref('stg_microbiologyevents') }} as events
    left join {{ ref('non_diagnostic_items') }} as specimens
        on events.spec_itemid = specimens.itemid and specimens.field = 'spec_itemid'
    left join {{ ref('non_diagnostic_items') }} as tests
        on events.test_itemid = tests.itemid and tests.field = 'test_itemid'
    {% if option('screening_cultures') == 'excluded' %}
    -- The default: screening swabs, serology and the like are no cultures.
    where specimens.itemid is null and tests.itemid is null
    {% endif %}
)

select
    micro_specimen_id,
    max(subject_id) as subject_id,
    cast(max(chartdate) as date) as chartdate,
    max(charttime) as charttime,
    coalesce(max(charttime), date_trunc('day', max(chartdate))) as culture_time,
    max(spec_type_desc) as specimen,
    max(case when names_organism and not is_cancelled then 1 else 0 end) as is_positive,
    -- Only the reference table of the M4Bench benchmark reads this.
    max(case when names_organism then 1 else 0 end) as is_positive_or_cancelled
from results
group by micro_specimen_id
