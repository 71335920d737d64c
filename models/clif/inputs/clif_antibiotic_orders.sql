-- CLIF has no orders, so each dose stands for one, without a known stop. Where the hospital reports no cultures, a dose
-- cannot be judged and is left out.
select
    doses.subject_id,
    stays.stay_id,
    doses.hadm_id,
    row_number() over (partition by doses.subject_id order by doses.given_at, doses.antibiotic, doses.hadm_id) as ab_id,
    doses.antibiotic,
    doses.given_at as antibiotic_time,
    cast(null as timestamp) as antibiotic_stop
from {{ ref('clif_antibiotics_given') }} as doses
inner join {{ ref('clif_feeds') }} as feeds on doses.hadm_id = feeds.hadm_id
left join {{ ref('clif_stays') }} as stays
    on
        doses.hadm_id = stays.hadm_id
        and doses.given_at >= stays.intime and coalesce(doses.given_at < stays.outtime, true)
where feeds.has_cultures
