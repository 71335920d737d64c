-- The ICD codes in each different `icd9code` of the problem lists. eICU lists both versions together in that field.
with listed as (
    select distinct icd9code from {{ ref('stg_eicu_diagnosis') }}
),

parts as (
    select
        icd9code,
        {{ each_part("upper(replace(icd9code, ' ', ''))", ',') }} as code
    from listed
)

select distinct
    icd9code,
    -- ICD-9 starts with a digit or V, or with E and three digits before the dot.
    case when {{ captured('code', '^([0-9V]|E[0-9]{3})') }} is null then 10 else 9 end as icd_version,
    replace(code, '.', '') as icd_code,
    -- A procedure has two digits before the dot. Without it, a tracheostomy (31.1) would read as depression (311).
    {{ captured('code', '^([0-9]{2})[.]') }} is not null as is_procedure
from parts
where code <> ''
