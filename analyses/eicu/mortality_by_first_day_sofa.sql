-- SOFA reads no outcome, so hospital mortality should rise with it if it is derived rightly.
{{ config(enabled=input_of('eicu') != '') }}

with stays as (
    select
        detail.hosp_mort,
        least(scores.sofa - scores.sofa % 3, 12) as sofa_from
    from {{ ref('eicu_first_day_sofa') }} as scores
    inner join {{ ref('eicu_icustay_detail') }} as detail on scores.patientunitstayid = detail.patientunitstayid
    where detail.hosp_mort is not null
)

select
    sofa_from,
    count(*) as stays,
    sum(hosp_mort) as deaths,
    {{ rounded('100 * avg(hosp_mort)', 1) }} as percent
from stays
group by sofa_from
order by sofa_from
