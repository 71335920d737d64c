-- Settings and circuit state of continuous renal replacement therapy. Items are in the seed chart_items.
with readings as (
    {{ chart_readings('crrt') }}
),

charted as (
    select
        *,
        {{ reading_of('system_integrity', 'value') }} as circuit
    from readings
    where value is not null
)

select
    stay_id,
    charttime,
    {{ pivot('max', ['crrt_mode'], 'value') }},
    {{ pivot('max', ['access_pressure', 'blood_flow', 'citrate', 'current_goal']) }},
    {{ pivot('max', ['dialysate_fluid'], 'value') }},
    {{ pivot('max', ['dialysate_rate', 'effluent_pressure', 'filter_pressure']) }},
    {{ pivot('max', ['heparin_concentration'], 'value') }},
    {{ pivot('max', [
        'heparin_dose', 'hourly_patient_fluid_removal', 'prefilter_replacement_rate', 'postfilter_replacement_rate',
    ]) }},
    {{ pivot('max', ['replacement_fluid'], 'value') }},
    {{ pivot('max', ['replacement_rate', 'return_pressure', 'ultrafiltrate_output']) }},
    max(case
        when circuit in ('Active', 'Initiated', 'New Filter', 'Reinitiated') then 1
        when circuit in ('Discontinued', 'Recirculating') then 0
    end) as system_active,
    max(case when circuit = 'Clots Present' then 1 when circuit = 'No Clot Present' then 0 end) as clots,
    max(case when circuit in ('Clot Increasing', 'Clots Increasing') then 1 end) as clots_increasing,
    max(case when circuit = 'Clotted' then 1 end) as clotted
from charted
group by stay_id, charttime
