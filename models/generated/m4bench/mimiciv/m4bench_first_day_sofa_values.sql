-- Written by `make generate` from models/mimiciv/firstday/steps/first_day_sofa_values.sql. Edit that, not this.
-- The worst first-day value of each quantity that SOFA scores, or NULL. The window includes both its ends.
with oxygenation as (
    select
        first_days.stay_id,
        min(ratios.pao2fio2ratio) filter (where ratios.is_ventilated) as ventilated_pf_ratio,
        min(ratios.pao2fio2ratio) filter (where not ratios.is_ventilated) as unventilated_pf_ratio
    from {{ ref('first_days') }} as first_days
    inner join {{ ref('m4bench_pf_ratios') }} as ratios
        on
            first_days.stay_id = ratios.stay_id
            and ratios.charttime between first_days.window_start and first_days.window_end
    group by first_days.stay_id
),

-- An infusion counts, however briefly it runs, if it starts in the window or is still running after the window opens.
seen as (
    select
        infusions.stay_id,
        infusions.drug,
        -- Only `icu-concepts explain` reads this time.
        greatest(infusions.starttime, first_days.window_start) as seen_at,
        infusions.vaso_rate,
        infusions.dose_above
    from {{ ref('first_days') }} as first_days
    inner join {{ ref('m4bench_sofa_infusions') }} as infusions on first_days.stay_id = infusions.stay_id
    where
        infusions.starttime <= first_days.window_end {{ quirk_sofa_infusions__first_day() }}
        and (infusions.starttime >= first_days.window_start or infusions.endtime > first_days.window_start)
),

as_set as (
    select
        *,
        -- Copied by `make generate` from sofa_doses, step as_set.
        -- Charted rates are worked back from the volume, so 0.1 may be stored as 0.1003. A rate within 1% of one of
        -- SOFA's limits counts as set to it. An unknown dose counts as just above what it is known to exceed.
        case
            when vaso_rate is null then dose_above + 0.000001
            {{ quirk_threshold_arithmetic() }}
            when drug = 'epinephrine' and {{ is_set_to('vaso_rate', 0.1) }} then 0.1
            when drug = 'norepinephrine' and {{ is_set_to('vaso_rate', 0.1) }} then 0.1
            when drug = 'dopamine' and {{ is_set_to('vaso_rate', 5) }} then 5
            when drug = 'dopamine' and {{ is_set_to('vaso_rate', 15) }} then 15
            else vaso_rate
        end as dose
        -- End of the copy.
    from seen
),

doses as (
    select
        stay_id,
        max(dose) filter (where drug = 'epinephrine') as epinephrine,
        max(dose) filter (where drug = 'norepinephrine') as norepinephrine,
        max(dose) filter (where drug = 'dopamine') as dopamine,
        max(dose) filter (where drug = 'dobutamine') as dobutamine,
        bool_or(vaso_rate is null) as has_unknown_rate
    from as_set
    where drug in ('epinephrine', 'norepinephrine', 'dopamine', 'dobutamine')
    group by stay_id
)

select
    first_days.subject_id,
    first_days.hadm_id,
    first_days.stay_id,
    oxygenation.ventilated_pf_ratio,
    oxygenation.unventilated_pf_ratio,
    measured.platelets,
    measured.bilirubin,
    measured.mean_pressure,
    doses.epinephrine,
    doses.norepinephrine,
    doses.dopamine,
    doses.dobutamine,
    case when doses.has_unknown_rate then 1 else 0 end as dose_unknown,
    measured.gcs,
    measured.creatinine,
    measured.urine
from {{ ref('first_days') }} as first_days
left join oxygenation on first_days.stay_id = oxygenation.stay_id
left join doses on first_days.stay_id = doses.stay_id
left join {{ ref('m4bench_first_day_sofa_measurements') }} as measured on first_days.stay_id = measured.stay_id
