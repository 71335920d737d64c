-- Each billing code under MIMIC-IV's names: in upper case, without dots or spaces, and with its ICD version.
with spelled as (
    select
        hospitalization_id as hadm_id,
        replace(diagnosis_code_format, '_', '') as code_format,
        translate(upper(diagnosis_code), ' ' || chr(9) || chr(160), '') as code,
        diagnosis_primary as is_primary
    from {{ ref('stg_clif_hospital_diagnosis') }}
),

codes as (
    select
        hadm_id,
        case
            when code_format in ('icd9cm', 'icd9', '9') then 9
            when code_format in ('icd10cm', 'icd10', '10') then 10
        end as icd_version,
        -- A code has three characters before its dot. Stored as a number, 070.54 has become 70.54.
        case length({{ captured('code', '^([0-9]+)([.]|$)') }})
            when 1 then '00' || code
            when 2 then '0' || code
            else code
        end as code,
        is_primary
    from spelled
)

select
    hadm_id,
    icd_version,
    nullif(replace(code, '.', ''), '') as icd_code,
    is_primary
from codes
