-- Charted FiO2 and blood gases, with when each was recorded: when it was stored, but never before its own time.
-- The items and ranges are the concepts' own, in the seeds chart_items and lab_items.
with inspired as (
    {{ chart_readings('bg', options=['fio2_range']) }}
),

gases as (
    {{ lab_readings('bg', options=['alternate_items', 'fio2_range', 'implausible_values', 'results_as_text']) }}
)

select
    stay_id,
    charttime,
    greatest(charttime, storetime) as recorded_at,
    'charted_fio2' as measure,
    reading,
    cast(null as integer) as specimen_id,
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
union all
select
    stays.stay_id,
    verdicts.charttime,
    verdicts.recorded_at,
    case when verdicts.is_venous then 'venous_po2' else 'believed_po2' end as measure,
    verdicts.pao2 as reading,
    null as specimen_id,
    false as is_arterial
from {{ ref('venous_gases') }} as verdicts
inner join {{ ref('stays') }} as stays on verdicts.subject_id = stays.subject_id
