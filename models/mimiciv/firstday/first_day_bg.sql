-- The lowest and highest values in the first day's blood gases, from specimens of any kind. Gases are matched by
-- patient and time, whatever their admission. Every stay has a row, with NULL for what was not measured.
with extremes as (
    select
        stays.subject_id,
        stays.stay_id,
        min(gases.lactate) as lactate_min,
        max(gases.lactate) as lactate_max,
        min(gases.ph) as ph_min,
        max(gases.ph) as ph_max,
        min(gases.so2) as so2_min,
        max(gases.so2) as so2_max,
        min(gases.po2) as po2_min,
        max(gases.po2) as po2_max,
        min(gases.pco2) as pco2_min,
        max(gases.pco2) as pco2_max,
        min(gases.aado2) as aado2_min,
        max(gases.aado2) as aado2_max,
        min(gases.aado2_calc) as aado2_calc_min,
        max(gases.aado2_calc) as aado2_calc_max,
        min(gases.pao2fio2ratio) as pao2fio2ratio_min,
        max(gases.pao2fio2ratio) as pao2fio2ratio_max,
        min(gases.baseexcess) as baseexcess_min,
        max(gases.baseexcess) as baseexcess_max,
        min(gases.bicarbonate) as bicarbonate_min,
        max(gases.bicarbonate) as bicarbonate_max,
        min(gases.totalco2) as totalco2_min,
        max(gases.totalco2) as totalco2_max,
        min(gases.hematocrit) as hematocrit_min,
        max(gases.hematocrit) as hematocrit_max,
        min(gases.hemoglobin) as hemoglobin_min,
        max(gases.hemoglobin) as hemoglobin_max,
        min(gases.carboxyhemoglobin) as carboxyhemoglobin_min,
        max(gases.carboxyhemoglobin) as carboxyhemoglobin_max,
        min(gases.methemoglobin) as methemoglobin_min,
        max(gases.methemoglobin) as methemoglobin_max,
        min(gases.temperature) as temperature_min,
        max(gases.temperature) as temperature_max,
        min(gases.chloride) as chloride_min,
        max(gases.chloride) as chloride_max,
        min(gases.calcium) as calcium_min,
        max(gases.calcium) as calcium_max,
        min(gases.glucose) as glucose_min,
        max(gases.glucose) as glucose_max,
        min(gases.potassium) as potassium_min,
        max(gases.potassium) as potassium_max,
        min(gases.sodium) as sodium_min,
        max(gases.sodium) as sodium_max
    from {{ ref('first_days') }} as stays
    left join {{ ref('bg') }} as gases
        on stays.subject_id = gases.subject_id and gases.charttime between stays.window_start and stays.window_end
    group by stays.subject_id, stays.stay_id
)

select * from extremes
