-- Hospital mortality by the first day's peak norepinephrine-equivalent dose, in mcg/kg/min.
-- The whole stay's peak would depend on how long the patient lived. An admission's first stay alone counts.
with stays as (
    select
        source,
        hospital_mortality,
        case
            when hospital_charts_infusions = 0 then 'unknown: hospital charts no infusions'
            when dose_unknown = 1 then 'unknown: given without a dose'
            when first_day_peak_dose > 0.3 then 'over 0.3'
            when first_day_peak_dose > 0.1 then '0.1 to 0.3'
            when first_day_peak_dose > 0 then '0 to 0.1'
            else '0 (none sustained)'
        end as dose_band
    from {{ ref('study_stays') }}
    where is_first_stay_of_admission = 1 and hospital_mortality is not null
)

select
    source,
    dose_band,
    count(*) as stays,
    sum(hospital_mortality) as deaths,
    {{ rounded('100 * avg(hospital_mortality)', 1) }} as percent
from stays
group by source, dose_band
order by source, dose_band
