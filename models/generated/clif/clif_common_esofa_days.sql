-- Written by `make generate` from models/mimiciv/sepsis/steps/esofa_days.sql. Edit that, not this.
-- What the CDC's organ criteria read on each date of an admission that has any of it. Dates are numbers, as `day_of`
-- gives them, and only the admission's count.
with touched as (
    select
        hadm_id,
        treatment,
        {{ each_integer('first_day', 'last_day') }} as calendar_day
    from {{ ref('clif_treatment_spans') }}
    where
        treatment in ('norepinephrine', 'epinephrine', 'phenylephrine', 'dopamine', 'vasopressin')
        or treatment = 'ventilation'
),

-- A treatment is new on a date if it did not run the day before. Each vasopressor counts for itself.
treated as (
    select
        touched.hadm_id,
        touched.treatment,
        touched.calendar_day,
        lag(touched.calendar_day) over (partition by touched.hadm_id, touched.treatment order by touched.calendar_day)
            as previous_day
    from touched
    inner join {{ ref('clif_admission_dates') }} as admissions on touched.hadm_id = admissions.hadm_id
    where touched.calendar_day between admissions.first_day and admissions.last_day
    group by touched.hadm_id, touched.treatment, touched.calendar_day
),

-- Results are matched by patient.
findings as (
    select
        admissions.hadm_id,
        results.calendar_day,
        results.measure,
        results.result
    from {{ ref('clif_esofa_results') }} as results
    inner join {{ ref('clif_admission_dates') }} as admissions on results.subject_id = admissions.subject_id
    where results.calendar_day between admissions.first_day and admissions.last_day
    union all
    select
        hadm_id,
        calendar_day,
        case when treatment = 'ventilation' then 'new_ventilation' else 'new_vasopressor' end as measure,
        null as result
    from treated
    where previous_day is null or previous_day < calendar_day - 1
)

select
    hadm_id,
    calendar_day,
    bool_or(measure = 'new_vasopressor') as has_new_vasopressor,
    bool_or(measure = 'new_ventilation') as has_new_ventilation,
    min(result) filter (where measure = 'creatinine') as creatinine_min,
    max(result) filter (where measure = 'creatinine') as creatinine_max,
    min(result) filter (where measure = 'bilirubin') as bilirubin_min,
    max(result) filter (where measure = 'bilirubin') as bilirubin_max,
    min(result) filter (where measure = 'platelets') as platelets_min,
    max(result) filter (where measure = 'platelets') as platelets_max,
    max(result) filter (where measure = 'lactate') as lactate_max
from findings
group by hadm_id, calendar_day
