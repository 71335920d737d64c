-- The entries of each stay's own problem list, with a row for each code. An entry without one keeps its text.
with problems as (
    select
        stays.stay_id,
        problems.icd9code,
        nullif(trim(problems.diagnosisstring), '') as description,
        case lower(trim(problems.diagnosispriority))
            when 'primary' then 1
            when 'major' then 2
            when 'other' then 3
        end as rank,
        {{ as_double('problems.diagnosisoffset') }} / 60 as hour
    from {{ ref('stg_eicu_diagnosis') }} as problems
    inner join {{ ref('eicu_stays') }} as stays on problems.patientunitstayid = stays.stay_id
),

codes as (
    select * from {{ ref('eicu_code_lists') }}
    where icd_code <> ''
)

select
    problems.stay_id,
    codes.icd_version,
    codes.icd_code,
    problems.description,
    problems.rank,
    problems.hour,
    case when coalesce(codes.icd_code, problems.description) is null then 'empty' end as rejection
from problems
left join codes on problems.icd9code = codes.icd9code and not codes.is_procedure
union all
select
    problems.stay_id,
    codes.icd_version,
    codes.icd_code,
    problems.description,
    problems.rank,
    problems.hour,
    'code of a procedure' as rejection
from problems
inner join codes on problems.icd9code = codes.icd9code and codes.is_procedure
