-- How each stay's drugs are recorded. CLIF has the doses given or nothing, and no category for a blood product.
with admissions as (
    select distinct hospitalization_id from {{ ref('stg_clif_medication_admin_intermittent') }}
)

select
    stays.stay_id,
    case when feeds.has_doses then 1 else 0 end as doses_charted,
    case when admissions.hospitalization_id is not null then 1 else 0 end as ward_doses_charted,
    0 as hospital_charts_blood
from {{ ref('clif_stays') }} as stays
inner join {{ ref('clif_feeds') }} as feeds on stays.hadm_id = feeds.hadm_id
left join admissions on stays.hadm_id = admissions.hospitalization_id
