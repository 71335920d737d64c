-- Each arterial PaO2/FiO2 of a patient, once for each of their stays, and whether that stay had them ventilated then.
with gases as (
    select distinct
        stays.stay_id,
        bg.charttime,
        bg.pao2fio2ratio
    from {{ ref('stg_icustays') }} as stays
    inner join {{ ref('bg') }} as bg on stays.subject_id = bg.subject_id
    where bg.specimen = '{{ blood_gas_rules().arterial_specimen }}' and bg.pao2fio2ratio is not null
),

invasive as (
    select
        *,
        {{ each_day('starttime', 'endtime') }} as calendar_day
    from {{ ref('ventilation') }}
    where ventilation_status = '{{ ventilation_rules().invasive_status }}'
)

select
    gases.stay_id,
    gases.charttime,
    gases.pao2fio2ratio,
    count(invasive.stay_id) > 0 as is_ventilated
from gases
left join invasive
    on
        gases.stay_id = invasive.stay_id
        and {{ day_of('gases.charttime') }} = invasive.calendar_day
        and gases.charttime between invasive.starttime and invasive.endtime
group by gases.stay_id, gases.charttime, gases.pao2fio2ratio
