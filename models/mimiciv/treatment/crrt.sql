-- Settings and circuit state of continuous renal replacement therapy. Items are in the seed chart_items.
-- A `reading` is an entry's number, and a `value` its text. Of several at one time the highest counts.
with readings as (
    {{ chart_readings('crrt') }}
),

charted as (
    select
        *,
        case when measure = 'system_integrity' then value end as circuit
    from readings
    where value is not null
)

select
    stay_id,
    charttime,
    max(value) filter (where measure = 'crrt_mode') as crrt_mode,
    max(reading) filter (where measure = 'access_pressure') as access_pressure,
    max(reading) filter (where measure = 'blood_flow') as blood_flow,
    max(reading) filter (where measure = 'citrate') as citrate,
    max(reading) filter (where measure = 'current_goal') as current_goal,
    max(value) filter (where measure = 'dialysate_fluid') as dialysate_fluid,
    max(reading) filter (where measure = 'dialysate_rate') as dialysate_rate,
    max(reading) filter (where measure = 'effluent_pressure') as effluent_pressure,
    max(reading) filter (where measure = 'filter_pressure') as filter_pressure,
    max(value) filter (where measure = 'heparin_concentration') as heparin_concentration,
    max(reading) filter (where measure = 'heparin_dose') as heparin_dose,
    max(reading) filter (where measure = 'hourly_patient_fluid_removal') as hourly_patient_fluid_removal,
    max(reading) filter (where measure = 'prefilter_replacement_rate') as prefilter_replacement_rate,
    max(reading) filter (where measure = 'postfilter_replacement_rate') as postfilter_replacement_rate,
    max(value) filter (where measure = 'replacement_fluid') as replacement_fluid,
    max(reading) filter (where measure = 'replacement_rate') as replacement_rate,
    max(reading) filter (where measure = 'return_pressure') as return_pressure,
    max(reading) filter (where measure = 'ultrafiltrate_output') as ultrafiltrate_output,
    max(case
        when circuit in ('Active', 'Initiated', 'New Filter', 'Reinitiated') then 1
        when circuit in ('Discontinued', 'Recirculating') then 0
    end) as system_active,
    max(case when circuit = 'Clots Present' then 1 when circuit = 'No Clot Present' then 0 end) as clots,
    max(case when circuit in ('Clot Increasing', 'Clots Increasing') then 1 end) as clots_increasing,
    max(case when circuit = 'Clotted' then 1 end) as clotted
from charted
group by stay_id, charttime
