-- The billing codes of each stay's hospital admission, with their titles. They have no time.
with codes as (
    select
        hadm_id,
        icd_version,
        nullif(upper(replace(trim(icd_code), '.', '')), '') as icd_code,
        seq_num
    from {{ ref('stg_diagnoses_icd') }}
),

titles as (
    select
        icd_version,
        upper(replace(trim(icd_code), '.', '')) as icd_code,
        min(long_title) as long_title
    from {{ ref('stg_d_icd_diagnoses') }}
    group by icd_version, upper(replace(trim(icd_code), '.', ''))
)

select
    stays.stay_id,
    cast(codes.icd_version as integer) as icd_version,
    codes.icd_code,
    titles.long_title as description,
    codes.seq_num as rank,
    {{ as_double('null') }} as hour,
    case
        when codes.icd_code is null then 'empty'
        when coalesce(codes.icd_version, 0) not in (9, 10) then 'unknown ICD version'
    end as rejection
from {{ ref('stays') }} as stays
inner join codes on stays.hadm_id = codes.hadm_id
left join titles on codes.icd_version = titles.icd_version and codes.icd_code = titles.icd_code
