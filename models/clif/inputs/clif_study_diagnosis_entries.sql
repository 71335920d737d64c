-- The billing codes of each stay's hospitalization. They have no time and no text, and no rank but primary or not.
select
    stays.stay_id,
    codes.icd_version,
    codes.icd_code,
    cast(null as {{ text_type() }}) as description,
    case when codes.is_primary then 1 when not codes.is_primary then 2 end as rank,
    {{ as_double('null') }} as hour,
    case
        when codes.icd_code is null then 'empty'
        when codes.icd_version is null then 'unknown ICD version'
    end as rejection
from {{ ref('clif_stays') }} as stays
inner join {{ ref('clif_diagnosis_codes') }} as codes on stays.hadm_id = codes.hadm_id
