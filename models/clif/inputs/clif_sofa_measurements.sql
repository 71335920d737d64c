-- The laboratory results, mean pressures and GCS totals that SOFA scores. Results are the hospitalization's.
with pressures as (
    select distinct
        periods.stay_id,
        vitals.charttime,
        vitals.reading
    from {{ ref('clif_vital_readings') }} as vitals
    inner join {{ ref('clif_charting_periods') }} as periods
        on vitals.hadm_id = periods.hadm_id and vitals.charttime between periods.period_start and periods.period_end
    where vitals.variable = 'mbp' and vitals.reading is not null
)

select
    stays.stay_id,
    results.charttime,
    results.variable as measure,
    results.reading
from {{ ref('clif_lab_readings') }} as results
inner join {{ ref('clif_stays') }} as stays on results.hadm_id = stays.hadm_id
where results.variable in ('platelets', 'bilirubin', 'creatinine') and results.reading is not null
union all
-- Nothing tells an arterial line from a cuff, so pressures at one time are averaged.
select
    stay_id,
    charttime,
    'mean_pressure' as measure,
    {{ exact_mean('reading') }} as reading
from pressures
group by stay_id, charttime
union all
select
    stay_id,
    charttime,
    'gcs' as measure,
    gcs as reading
from {{ ref('clif_gcs_assessments') }}
where gcs is not null
