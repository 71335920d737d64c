-- The local dates of each hospitalization that has both its ends, from its first location, and how it ended.
-- The codes of end-stage kidney disease are in the seed diagnosis_codes.
with kidney_failure as (
    {{ coded_conditions('adult_sepsis_event', ref('clif_diagnosis_codes'), numeric=true) }}
),

arrivals as (
    select
        hadm_id,
        min(intime) as arrival
    from {{ ref('clif_locations') }}
    group by hadm_id
),

-- Doses that name no route cannot show whether treatment began parenterally.
without_routes as (
    select hadm_id from {{ ref('clif_antibiotics_given') }}
    group by hadm_id
    having count(is_parenteral) = 0
)

select
    admissions.subject_id,
    admissions.hadm_id,
    {{ day_of(site_time('least(arrivals.arrival, admissions.admittime)')) }} as first_day,
    {{ day_of(site_time('admissions.admittime')) }} as admission_day,
    -- A discharge can be entered days after a death.
    {{ day_of(site_time('least(admissions.dischtime, ends.endtime)')) }} as last_day,
    coalesce(admissions.discharge_category in ('expired', 'hospice', 'acute_care_hosp'), false) as ends_early,
    case when coded.hadm_id is not null then kidney_failure.hadm_id is not null end as has_end_stage_kidney_disease,
    drugs.has_antibiotics and without_routes.hadm_id is null as records_antimicrobials,
    feeds.has_infusions as records_infusions,
    feeds.has_respiratory_support as records_ventilation,
    feeds.has_labs as records_results
from {{ ref('clif_admissions') }} as admissions
inner join {{ ref('clif_admission_ends') }} as ends on admissions.hadm_id = ends.hadm_id
inner join {{ ref('clif_feeds') }} as feeds on admissions.hadm_id = feeds.hadm_id
inner join {{ ref('clif_antibiotic_feeds') }} as drugs on admissions.hadm_id = drugs.hadm_id
left join arrivals on admissions.hadm_id = arrivals.hadm_id
left join {{ ref('clif_coded_admissions') }} as coded on admissions.hadm_id = coded.hadm_id
left join kidney_failure on admissions.hadm_id = kidney_failure.hadm_id
left join without_routes on admissions.hadm_id = without_routes.hadm_id
where admissions.admittime is not null and admissions.dischtime is not null
