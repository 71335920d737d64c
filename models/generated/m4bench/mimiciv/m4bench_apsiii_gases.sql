-- Written by `make generate` from models/mimiciv/score/steps/apsiii_gases.sql. Edit that, not this.
-- Each arterial gas of a stay, with its APS III points for oxygenation and for acid-base (Knaus 1991).

-- The calendar day only speeds up the join.
with ventilated as (
    select
        *,
        {{ each_day('starttime', 'endtime') }} as calendar_day
    from {{ ref('m4bench_invasive_ventilation') }}
),

-- The patient's gases that name this admission or none, from ICU entry on, that moment included.
gases as (
    select
        stays.stay_id,
        bg.charttime,
        coalesce(bg.charttime < stays.outtime, false) as is_in_stay,
        -- Before the stay ends, if it has an end, and before its first day does.
        bg.charttime < least(stays.outtime, stays.window_end) as is_in_first_day,
        -- An episode includes both its ends.
        exists(
            select 1 from ventilated
            where
                ventilated.stay_id = stays.stay_id
                and ventilated.calendar_day = {{ day_of('bg.charttime') }}
                and bg.charttime between ventilated.starttime and ventilated.endtime
        ) as is_ventilated,
        -- In percent: the specimen's own FiO2, or else the charted one. An unknown FiO2 is not high.
        coalesce(coalesce(bg.fio2, bg.fio2_chartevents) >= 50, false) as is_high_fio2,
        bg.po2,
        -- The alveolar-arterial gradient as reported, or else as calculated.
        {{ quirk_apsiii_oxygenation__gradient('coalesce(bg.aado2, bg.aado2_calc)') }} as aado2,
        bg.ph,
        bg.pco2
    from {{ ref('first_days') }} as stays
    inner join {{ ref('m4bench_bg') }} as bg
        on
            {{ quirk_labs_without_admission__gases('stays.subject_id = bg.subject_id') }}
            and stays.hadm_id = coalesce(bg.hadm_id, stays.hadm_id)
            and stays.intime <= bg.charttime
    where bg.specimen = 'ART.'
),

-- Under ventilation with a high FiO2, the gradient is scored if there is one. Otherwise the PaO2 is.
eligible as (
    select
        *,
        case when is_ventilated and is_high_fio2 then aado2 end as eligible_aado2,
        case
            when is_ventilated and is_high_fio2 and aado2 is not null then null
            {{ quirk_apsiii_oxygenation__pao2() }}
            else po2
        end as eligible_pao2
    from gases
    where is_in_stay or is_in_first_day
),

-- The first line that holds gives the points.
scored as (
    select
        stay_id,
        charttime,
        is_in_stay,
        is_in_first_day,
        eligible_pao2,
        eligible_aado2,
        -- mmHg
        case
            when eligible_pao2 < 50 then 15
            when eligible_pao2 < 70 then 5
            when eligible_pao2 < 80 then 2
            when eligible_pao2 is not null then 0
        end as pao2_points,
        -- mmHg
        case
            when eligible_aado2 < 100 then 0
            when eligible_aado2 < 250 then 7
            when eligible_aado2 < 350 then 9
            when eligible_aado2 < 500 then 11
            when eligible_aado2 is not null then 14
        end as aado2_points,
        -- pCO2 in mmHg. A gas that lacks either value is NULL.
        case
            when ph < 7.20 and pco2 < 50 then 12
            when ph < 7.20 and pco2 >= 50 then 4
            when ph < 7.30 and pco2 < 30 then 9
            when ph < 7.30 and pco2 < 40 then 6
            when ph < 7.30 and pco2 < 50 then 3
            when ph < 7.30 and pco2 >= 50 then 2
            when ph < 7.35 and pco2 < 30 then 9
            when ph < 7.35 and pco2 < 45 then 0
            when ph < 7.35 and pco2 >= 45 then 1
            when ph < 7.45 and pco2 < 30 then 5
            when ph < 7.45 and pco2 < 45 then 0
            when ph < 7.45 and pco2 >= 45 then 1
            when ph < 7.50 and pco2 < 30 then 5
            when ph < 7.50 and pco2 < 35 then 0
            when ph < 7.50 and pco2 < 45 then 2
            when ph < 7.50 and pco2 >= 45 then 12
            when ph < 7.60 and pco2 < 40 then 3
            when ph < 7.60 and pco2 >= 40 then 12
            when ph >= 7.60 and pco2 < 25 then 0
            when ph >= 7.60 and pco2 < 40 then 3
            when ph >= 7.60 and pco2 >= 40 then 12
        end as acid_base_points
    from eligible
)

select * from scored
