-- Written by `make generate` from models/mimiciv/score/steps/apsiii_gases.sql. Edit that, not this.
-- Each arterial gas of an admission from ICU entry on, with what APS III may score of it.
{% set gradient_from = apsiii_rules().gradient_from_fio2 %}
{% set scores_all = option_is('apsiii_oxygenation', 'worst_of_all') %}

with arterial as (
    {{ arterial_gases(ref('m4bench_bg')) }}
),

gases as (
    select
        stays.stay_id,
        arterial.charttime,
        coalesce(arterial.charttime < {{ end_of_scored_gases('whole_stay') }}, false) as is_in_stay,
        arterial.charttime < {{ end_of_scored_gases('first_day') }} as is_in_first_day,
        {{ is_ventilated_at(ref('m4bench_ventilation'), 'stays.stay_id', 'arterial.charttime') }} as is_ventilated,
        coalesce(arterial.fio2, arterial.fio2_chartevents) as fio2,
        arterial.po2,
        coalesce(arterial.aado2, case when {{ scores_all }} then arterial.aado2_calc end) as aado2,
        arterial.ph,
        arterial.pco2
    from {{ ref('stg_icustays') }} as stays
    inner join arterial on {{ is_of_admission('arterial', 'stays') }} and stays.intime <= arterial.charttime
)

select
    stay_id,
    charttime,
    is_in_stay,
    is_in_first_day,
    case
        when is_ventilated and fio2 >= {{ gradient_from }} and aado2 is not null then null
        when {{ scores_all }} or (not is_ventilated and (fio2 < {{ gradient_from }} or fio2 is null)) then po2
    end as eligible_pao2,
    case when is_ventilated and fio2 >= {{ gradient_from }} then aado2 end as eligible_aado2,
    {{ apsiii_acid_base_points('ph', 'pco2') }} as acid_base_points
from gases
where is_in_stay or is_in_first_day
