-- Each reading of a variable, in its unit, under the stay that it belongs to. The items are in the seed `variables`.
-- Only a laboratory result has a time of entry, so all else is recorded when it is charted.
with bedside as (
    select * from {{ ref('clif_vital_readings') }}
    union all
    select * from {{ ref('clif_respiratory_readings') }}
    union all
    -- The GCS total depends on the assessment's other rows.
    select * from {{ ref('clif_assessment_readings') }}
    where not (variable = 'gcs' and item = 'gcs_total')
),

coma_scores as (
    select
        stay_id,
        charttime,
        {% if option('gcs_intubated') == 'last_testable' %}
        -- The default: an intubated patient gets none, so the last one stays the latest.
        total as gcs
        {% else %}
        gcs
        {% endif %}
    from {{ ref('clif_gcs_assessments') }}
)

select
    periods.stay_id,
    bedside.variable,
    bedside.charttime,
    bedside.charttime as recorded_at,
    bedside.value,
    cast(null as {{ text_type() }}) as comparator,
    'chart' as origin,
    bedside.priority
from bedside
inner join {{ ref('clif_charting_periods') }} as periods
    on bedside.hadm_id = periods.hadm_id and bedside.charttime between periods.period_start and periods.period_end
union all
select
    stays.stay_id,
    results.variable,
    results.charttime,
    results.recorded_at,
    results.value,
    results.comparator,
    'lab' as origin,
    results.priority
from {{ ref('clif_lab_readings') }} as results
inner join {{ ref('clif_stays') }} as stays on results.hadm_id = stays.hadm_id
inner join {{ ref('clif_study_times') }} as spans on stays.stay_id = spans.stay_id
where results.charttime between spans.span_start and spans.span_end
union all
select
    stay_id,
    'gcs' as variable,
    charttime,
    charttime as recorded_at,
    gcs as value,
    null as comparator,
    'chart' as origin,
    1 as priority
from coma_scores
where gcs is not null
union all
select
    stay_id,
    'urine' as variable,
    charttime,
    recorded_at,
    case when was_believable then volume end as value,
    null as comparator,
    'chart' as origin,
    2 as priority
from {{ ref('clif_common_judged_urine') }}
where recorded_at is not null
