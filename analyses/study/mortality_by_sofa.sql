-- Hospital mortality by first-day SOFA. An admission has one outcome, so only its first stay counts.
with stays as (
    select
        source,
        hospital_mortality,
        case
            when sofa < 4 then '0 to 3'
            when sofa < 8 then '4 to 7'
            when sofa >= 8 then '8 or more'
            else 'unknown'
        end as sofa_band
    from {{ ref('study_stays') }}
    where is_first_stay_of_admission = 1 and hospital_mortality is not null
)

select
    source,
    sofa_band,
    count(*) as stays,
    sum(hospital_mortality) as deaths,
    {{ rounded('100 * avg(hospital_mortality)', 1) }} as percent
from stays
group by source, sofa_band
order by source, sofa_band
