-- How each period of invasive ventilation ended: the shared rule extubation, which runs on the clock of the hospital
-- admission, with offsets from the unit admission of the stay in which the period ends.
select
    periods.stay_id as patientunitstayid,
    {{ offset_of("periods.vent_start_time - clocks.minutes * interval '1' minute") }} as vent_start_offset,
    {{ offset_of("periods.extubation_time - clocks.minutes * interval '1' minute") }} as extubation_offset,
    periods.ventilation_hours,
    periods.kind,
    periods.reintubation_hours,
    periods.reintubated_48h,
    periods.reintubated_72h,
    periods.reintubated_7d
from {{ ref('eicu_common_extubation') }} as periods
inner join {{ ref('eicu_admission_clocks') }} as clocks on periods.stay_id = clocks.patientunitstayid
