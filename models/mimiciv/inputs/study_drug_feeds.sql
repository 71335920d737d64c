-- How each stay's drugs are recorded. The record of doses given, emar, came in gradually, and to the wards first.
with in_icu as (
    select
        stays.stay_id,
        count(*) as emar_rows
    from {{ ref('stays') }} as stays
    inner join {{ ref('stg_emar') }} as emar
        on stays.subject_id = emar.subject_id and stays.intime <= emar.charttime and stays.outtime > emar.charttime
    group by stays.stay_id
),

admissions as (
    select distinct hadm_id from {{ ref('stg_emar') }}
)

select
    stays.stay_id,
    -- At least 10 rows, of any drug, for each day in the ICU.
    case
        when in_icu.emar_rows * 24 >= 10 * {{ elapsed('hour', 'stays.intime', 'stays.outtime') }} then 1 else 0
    end as doses_charted,
    case when admissions.hadm_id is not null then 1 else 0 end as ward_doses_charted,
    1 as hospital_charts_blood
from {{ ref('stays') }} as stays
left join in_icu on stays.stay_id = in_icu.stay_id
left join admissions on stays.hadm_id = admissions.hadm_id
