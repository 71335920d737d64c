-- For each admission with an ICU stay: the patient's creatinines from a year before it up to discharge, wherever they
-- were drawn, and its urine stages and dialysis. Of creatinines at one time, the highest counts.
with admissions as (
    select
        stays.subject_id,
        times.timeline_id,
        min(times.admittime) as admittime,
        max(times.dischtime) as dischtime
    from {{ ref('study_times') }} as times
    inner join {{ ref('stays') }} as stays on times.stay_id = stays.stay_id
    group by stays.subject_id, times.timeline_id
)

select
    admissions.timeline_id,
    results.charttime,
    'creatinine' as criterion,
    max(results.creatinine) as reading
from admissions
inner join {{ ref('chemistry') }} as results
    on
        admissions.subject_id = results.subject_id
        and results.charttime >= admissions.admittime - interval '365' day
        and admissions.dischtime >= results.charttime
where results.creatinine is not null
group by admissions.timeline_id, results.charttime
union all
select
    hadm_id as timeline_id,
    charttime,
    'urine' as criterion,
    aki_stage_uo as reading
from {{ ref('kdigo_stages') }}
where aki_stage_uo is not null
union all
select
    stays.hadm_id as timeline_id,
    dialysis.charttime,
    'dialysis' as criterion,
    null as reading
from {{ ref('acute_dialysis') }} as dialysis
inner join {{ ref('stays') }} as stays on dialysis.stay_id = stays.stay_id
