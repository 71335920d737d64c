-- Charted FiO2 and blood gases, for each stay of their hospitalization. A gas is recorded when its result came, and a
-- setting at its own time. CLIF names no specimens, and every `po2_arterial` passes for arterial until it is judged.
with entries as (
    select
        hadm_id,
        charttime,
        charttime as recorded_at,
        'charted_fio2' as measure,
        reading
    from {{ ref('clif_respiratory_readings') }}
    where variable = 'fio2'
    union all
    select
        hadm_id,
        charttime,
        recorded_at,
        'gas_po2' as measure,
        reading
    from {{ ref('clif_lab_readings') }}
    where variable = 'pao2'
)

select
    stays.stay_id,
    entries.charttime,
    entries.recorded_at,
    entries.measure,
    entries.reading,
    cast(null as integer) as specimen_id,
    entries.measure = 'gas_po2' as is_arterial
from entries
inner join {{ ref('clif_stays') }} as stays on entries.hadm_id = stays.hadm_id
union all
select
    stays.stay_id,
    verdicts.charttime,
    verdicts.recorded_at,
    case when verdicts.is_venous then 'venous_po2' else 'believed_po2' end as measure,
    verdicts.pao2 as reading,
    null as specimen_id,
    false as is_arterial
from {{ ref('clif_common_venous_gases') }} as verdicts
inner join {{ ref('clif_stays') }} as stays on verdicts.subject_id = stays.subject_id
