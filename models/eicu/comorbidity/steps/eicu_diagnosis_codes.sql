-- Each ICD code on a stay's problem list, without its dot. eICU lists both versions together in one field.
with listed as (
    select distinct
        patientunitstayid,
        icd9code
    from {{ ref('stg_eicu_diagnosis') }}
),

parts as (
    select
        patientunitstayid,
        {{ each_part("replace(icd9code, ' ', '')", ',') }} as code
    from listed
)

select distinct
    patientunitstayid,
    -- ICD-9 starts with a digit or V, or with E and three digits before the dot.
    case when {{ captured('code', '^([0-9V]|E[0-9]{3})') }} is null then 10 else 9 end as icd_version,
    replace(code, '.', '') as icd_code
from parts
where code <> ''
