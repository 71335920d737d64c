-- Written by `make generate` from models/mimiciv/firstday/steps/first_day_sofa_inputs.sql. Edit that, not this.
-- The worst first-day value of each quantity that SOFA scores, under the names that its bands use.
with gases as (
    {{ pf_ratios(ref('m4bench_arterial_pf_ratios'), ref('m4bench_estimated_pf_ratios')) }}
),

oxygenation as (
    select
        stays.stay_id,
        min(case when gases.is_ventilated then gases.pao2fio2ratio end) as ventilated_pf_ratio,
        min(case when not gases.is_ventilated then gases.pao2fio2ratio end) as unventilated_pf_ratio
    from {{ ref('stg_icustays') }} as stays
    left join gases on stays.stay_id = gases.stay_id and {{ in_first_day('gases.charttime') }}
    group by stays.stay_id
),

infusions as (
    {{ sofa_infusions({
        'epinephrine': ref('m4bench_epinephrine'),
        'norepinephrine': ref('m4bench_norepinephrine'),
        'dopamine': ref('m4bench_dopamine'),
        'dobutamine': ref('m4bench_dobutamine'),
    }) }}
),

first_day_infusions as (
    select
        stays.stay_id,
        infusions.drug as measure,
        infusions.vaso_rate as reading
    from {{ ref('stg_icustays') }} as stays
    inner join infusions
        on
            stays.stay_id = infusions.stay_id
            and {{ in_first_day(first_seen_at('infusions.starttime', 'infusions.endtime')) }}
),

doses as (
    select
        stay_id,
        {{ pivot('max', sofa_rules().drugs) }}
    from first_day_infusions
    group by stay_id
)

select
    stays.subject_id,
    stays.hadm_id,
    stays.stay_id,
    oxygenation.ventilated_pf_ratio,
    oxygenation.unventilated_pf_ratio,
    labs.platelets_min as platelets,
    labs.bilirubin_total_max as bilirubin,
    vitals.mbp_min as mean_pressure,
    doses.epinephrine,
    doses.norepinephrine,
    doses.dopamine,
    doses.dobutamine,
    gcs.gcs_min as gcs,
    labs.creatinine_max as creatinine,
    urine.urineoutput as urine
from {{ ref('stg_icustays') }} as stays
left join oxygenation on stays.stay_id = oxygenation.stay_id
left join doses on stays.stay_id = doses.stay_id
left join {{ ref('m4bench_first_day_lab') }} as labs on stays.stay_id = labs.stay_id
left join {{ ref('m4bench_first_day_vitalsign') }} as vitals on stays.stay_id = vitals.stay_id
left join {{ ref('m4bench_first_day_gcs') }} as gcs on stays.stay_id = gcs.stay_id
left join {{ ref('m4bench_first_day_urine_output') }} as urine on stays.stay_id = urine.stay_id
