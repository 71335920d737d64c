-- For each hospitalization with an ICU stay: the patient's creatinines from a year before it up to discharge, its urine
-- stages, and its dialysis, the ward's too. Of creatinines at one time, the highest counts.
with admissions as (
    select
        stays.subject_id,
        stays.hadm_id,
        times.timeline_id,
        min(times.admittime) as admittime,
        max(times.span_end) as span_end,
        count(chronic.stay_id) > 0 as is_on_chronic_dialysis
    from {{ ref('clif_study_times') }} as times
    inner join {{ ref('clif_stays') }} as stays on times.stay_id = stays.stay_id
    left join {{ ref('clif_chronic_dialysis') }} as chronic on times.stay_id = chronic.stay_id
    group by stays.subject_id, stays.hadm_id, times.timeline_id
)

select
    admissions.timeline_id,
    results.charttime,
    'creatinine' as criterion,
    max(results.creatinine) as reading
from admissions
inner join {{ ref('clif_creatinine_results') }} as results
    on
        admissions.subject_id = results.subject_id
        and results.charttime >= admissions.admittime - interval '365' day
        and admissions.span_end >= results.charttime
group by admissions.timeline_id, results.charttime
union all
select
    admissions.timeline_id,
    stages.charttime,
    'urine' as criterion,
    stages.aki_stage_uo as reading
from admissions
inner join {{ ref('clif_common_kdigo_stages') }} as stages on admissions.hadm_id = stages.hadm_id
where stages.aki_stage_uo is not null
union all
select
    admissions.timeline_id,
    dialysis.charttime,
    'dialysis' as criterion,
    null as reading
from admissions
inner join {{ ref('clif_dialysis_signs') }} as dialysis on admissions.hadm_id = dialysis.hadm_id
where not admissions.is_on_chronic_dialysis
