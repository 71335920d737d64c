-- The serum creatinines of each hospital admission, in mg/dL.
with results as (
    select
        subject_id,
        hadm_id,
        charttime,
        creatinine
    from {{ ref('chemistry') }}
    where creatinine is not null
),

admissions as (
    select * from {{ ref('stg_admissions') }}
)

select
    hadm_id,
    charttime,
    creatinine
from results
where hadm_id is not null
{% if option('labs_without_admission') == 'matched' %}
union all
-- The default: a result that names no admission, as from the emergency department, is matched by patient and time.
select
    admissions.hadm_id,
    results.charttime,
    results.creatinine
from results
inner join admissions
    on
        results.subject_id = admissions.subject_id
        and results.charttime between admissions.admittime - interval '24' hour and admissions.dischtime
where results.hadm_id is null
{% endif %}
