-- What the hospital of each hospitalization records at all. Where it has no row of a table, no row means nothing.
with charted as (
    select distinct
        hospitalization_id,
        'vitals' as feed
    from {{ ref('stg_clif_vitals') }}
    union all
    select distinct
        hospitalization_id,
        'labs' as feed
    from {{ ref('stg_clif_labs') }}
    union all
    select distinct
        hospitalization_id,
        'assessments' as feed
    from {{ ref('stg_clif_patient_assessments') }}
    union all
    select distinct
        hospitalization_id,
        'respiratory_support' as feed
    from {{ ref('stg_clif_respiratory_support') }}
    union all
    select distinct
        hospitalization_id,
        'infusions' as feed
    from {{ ref('stg_clif_medication_admin_continuous') }}
    union all
    select distinct
        hospitalization_id,
        'doses' as feed
    from {{ ref('stg_clif_medication_admin_intermittent') }}
    union all
    select distinct
        hospitalization_id,
        'cultures' as feed
    from {{ ref('stg_clif_microbiology_culture') }}
    union all
    select distinct
        hospitalization_id,
        'urine' as feed
    from {{ ref('stg_clif_output') }}
    where output_group = 'urine'
),

-- Hospitalizations that name no hospital count as one hospital's.
hospitals as (
    select
        admissions.hadm_id,
        coalesce(min(locations.hospital_id), '') as hospital
    from {{ ref('clif_admissions') }} as admissions
    left join {{ ref('clif_locations') }} as locations on admissions.hadm_id = locations.hadm_id
    group by admissions.hadm_id
),

feeds as (
    select
        hospitals.hospital,
        count(*) filter (where charted.feed = 'vitals') > 0 as has_vitals,
        count(*) filter (where charted.feed = 'labs') > 0 as has_labs,
        count(*) filter (where charted.feed = 'assessments') > 0 as has_assessments,
        count(*) filter (where charted.feed = 'respiratory_support') > 0 as has_respiratory_support,
        count(*) filter (where charted.feed = 'infusions') > 0 as has_infusions,
        count(*) filter (where charted.feed = 'doses') > 0 as has_doses,
        count(*) filter (where charted.feed = 'cultures') > 0 as has_cultures,
        count(*) filter (where charted.feed = 'urine') > 0 as has_urine
    from hospitals
    left join charted on hospitals.hadm_id = charted.hospitalization_id
    group by hospitals.hospital
)

select
    hospitals.hadm_id,
    hospitals.hospital,
    feeds.has_vitals,
    feeds.has_labs,
    feeds.has_assessments,
    feeds.has_respiratory_support,
    feeds.has_infusions,
    feeds.has_doses,
    feeds.has_cultures,
    feeds.has_urine
from hospitals
inner join feeds on hospitals.hospital = feeds.hospital
