-- Signs of respiratory support, charted FiO2 and blood gases, with when each was recorded: when it was stored, but
-- never before its own time. The items and ranges are the concepts' own, in the seeds chart_items and lab_items.
with devices_and_modes as (
    {{ chart_readings('oxygen_delivery') }}
    union all
    {{ chart_readings('ventilator_setting') }}
),

inspired as (
    {{ chart_readings('bg', options=['fio2_range']) }}
),

gases as (
    {{ lab_readings('bg', options=['implausible_values', 'fio2_range']) }}
)

-- The classes and ranks are those of `ventilation`, in the seed ventilation_evidence. Every device counts as a first.
select
    charted.stay_id,
    charted.charttime,
    greatest(charted.charttime, charted.storetime) as recorded_at,
    case when evidence.status = 'InvasiveVent' then 'invasive_sign' else 'other_sign' end as measure,
    evidence.{{ quirk_ventilation_ranking('support_first_priority') }} as reading,
    cast(null as integer) as specimen_id,
    false as is_arterial
from devices_and_modes as charted
inner join {{ ref('ventilation_evidence') }} as evidence
    on charted.value = evidence.value and replace(charted.measure, 'device', 'o2_delivery_device_1') = evidence.field
union all
select
    stay_id,
    charttime,
    greatest(charttime, storetime) as recorded_at,
    'charted_fio2' as measure,
    reading,
    null as specimen_id,
    false as is_arterial
from inspired
union all
-- A gas belongs to each stay of its patient. Its type of specimen is a row of its own, which can be stored later.
select
    stays.stay_id,
    gases.charttime,
    greatest(gases.charttime, gases.storetime) as recorded_at,
    'gas_' || gases.measure as measure,
    gases.reading,
    gases.specimen_id,
    coalesce(gases.measure = 'specimen' and gases.value = 'ART.', false) as is_arterial
from gases
inner join {{ ref('stays') }} as stays on gases.subject_id = stays.subject_id
where gases.measure in ('specimen', 'po2', 'fio2')
