-- The first collection of urine began at ICU entry. Urine from the ward or the emergency department covers no time.
select
    stays.stay_id,
    least(min(urine.charttime), stays.intime) as starttime
from {{ ref('clif_stays') }} as stays
inner join {{ ref('clif_common_urine_output') }} as urine on stays.stay_id = urine.stay_id
group by stays.stay_id, stays.intime
