-- Written by `make generate` from models/mimiciv/score/steps/sapsii_physiology.sql. Edit that, not this.
-- The physiological values that SAPS II scores, over the 24 hours after ICU entry.
{% set rules, bedside = sapsii_rules(), stay_or_patient() %}

with vitals as (
    {{ sapsii_extremes(ref('m4bench_vitalsign'), by=bedside, columns=['heart_rate', 'sbp', 'temperature']) }}
),

chemistry as (
    {{ sapsii_extremes(ref('m4bench_chemistry'), by='subject_id', columns=['bun', 'potassium', 'sodium', 'bicarbonate']) }}
),

blood_count as (
    {{ sapsii_extremes(ref('m4bench_complete_blood_count'), by='subject_id', columns=['wbc']) }}
),

enzyme as (
    {{ sapsii_extremes(ref('enzyme'), by='subject_id', columns=['bilirubin_total']) }}
),

gcs as (
    {{ sapsii_extremes(ref('m4bench_gcs'), by='stay_id', columns=['gcs']) }}
),

urine as (
    select
        stays.stay_id,
        {{ exact_sum('urine_output.urineoutput') }} as urineoutput
    from {{ ref('stg_icustays') }} as stays
    inner join {{ ref('m4bench_urine_output') }} as urine_output
        on stays.stay_id = urine_output.stay_id and {{ in_sapsii_window('urine_output.charttime') }}
    group by stays.stay_id
),

masks as (
    {{ mask_spans(rules.mask_fragments, in_sapsii_window('devices.charttime')) }}
),

arterial as (
    {{ arterial_gases(ref('m4bench_bg')) }}
),

-- A mask counts only within its own stay's window.
oxygenation as (
    select
        stays.stay_id,
        min(arterial.pao2fio2ratio) as supported_pf_ratio
    from {{ ref('stg_icustays') }} as stays
    inner join arterial on stays.subject_id = arterial.subject_id and {{ in_sapsii_window('arterial.charttime') }}
    left join masks
        on
            stays.{{ bedside }} = masks.{{ bedside }}
            and arterial.charttime > masks.starttime
            and arterial.charttime <= masks.endtime
            and {{ in_sapsii_window('arterial.charttime', 'masks.intime') }}
    where
        masks.stay_id is not null
        or {{ is_ventilated_at(ref('m4bench_ventilation'), 'stays.stay_id', 'arterial.charttime', include_start=false) }}
    group by stays.stay_id
)

select
    vitals.stay_id,
    {{ extremes_of('vitals', ['heart_rate', 'sbp']) }},
    vitals.temperature_max,
    oxygenation.supported_pf_ratio,
    urine.urineoutput,
    chemistry.bun_max,
    {{ extremes_of('blood_count', ['wbc']) }},
    {{ extremes_of('chemistry', ['potassium', 'sodium']) }},
    chemistry.bicarbonate_min,
    enzyme.bilirubin_total_max,
    case when gcs.gcs_min between {{ rules.gcs_range | join(' and ') }} then gcs.gcs_min end as gcs_min
from vitals
inner join chemistry on vitals.stay_id = chemistry.stay_id
inner join blood_count on vitals.stay_id = blood_count.stay_id
inner join enzyme on vitals.stay_id = enzyme.stay_id
inner join gcs on vitals.stay_id = gcs.stay_id
left join urine on vitals.stay_id = urine.stay_id
left join oxygenation on vitals.stay_id = oxygenation.stay_id
