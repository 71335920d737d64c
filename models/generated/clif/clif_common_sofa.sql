-- Written by `make generate` from models/mimiciv/score/sofa.sql. Edit that, not this.
-- SOFA for every ICU hour, and its total over the last 24 hours (Vincent 1996).
-- An hour includes its end but not its start. Nothing is carried forward from one hour to the next.

-- The paper scores a day's urine. Charting is irregular, so that of the last 24 hours counts once it covers at least
-- 22 hours, and is scaled to a day. This and taking an hour's highest total are mimic-code's conventions.
with daily_urine as (
    select
        stay_id,
        charttime,
        urineoutput_24hr / {{ as_double('uo_tm_24hr') }} * 24 as ml_a_day
    from {{ ref('clif_common_urine_output_rate') }}
    where uo_tm_24hr >= 22 {{ quirk_sparse_urine__sofa() }}
),

measured as (
    select
        stay_id,
        charttime,
        measure,
        reading
    from {{ ref('clif_sofa_measurements') }}
    union all
    select
        stay_id,
        charttime,
        case when is_ventilated then 'ventilated_pf_ratio' else 'unventilated_pf_ratio' end as measure,
        pao2fio2ratio as reading
    from {{ ref('clif_common_pf_ratios') }}
    union all
    select
        stay_id,
        charttime,
        'urine' as measure,
        -- Rounded to 9 decimals, so that a binary fraction cannot put it just below a limit.
        {{ comparable('ml_a_day') }} as reading
    from daily_urine
),

worst as (
    select
        stay_id,
        {{ hour_ending('charttime') }} as endtime,
        min(reading) filter (where measure = 'ventilated_pf_ratio') as ventilated_pf_ratio,
        min(reading) filter (where measure = 'unventilated_pf_ratio') as unventilated_pf_ratio,
        min(reading) filter (where measure in ('ventilated_pf_ratio', 'unventilated_pf_ratio')) as pf_ratio,
        min(reading) filter (where measure = 'platelets') as platelets,
        max(reading) filter (where measure = 'bilirubin') as bilirubin,
        min(reading) filter (where measure = 'mean_pressure') as mean_pressure,
        min(reading) filter (where measure = 'gcs') as gcs,
        max(reading) filter (where measure = 'creatinine') as creatinine,
        -- Urine scores only in an hour in which it is charted. Of several daily totals, the highest counts.
        max(reading) filter (where measure = 'urine') as urine
    from measured
    group by stay_id, endtime
),

-- The dose as set on the pump is scored, however briefly it ran. The rate as charted is only shown.
infused as (
    select
        stay_id,
        {{ hour_ending('seen_at') }} as endtime,
        max(dose) filter (where drug = 'epinephrine') as epinephrine,
        max(dose) filter (where drug = 'norepinephrine') as norepinephrine,
        max(dose) filter (where drug = 'dopamine') as dopamine,
        max(dose) filter (where drug = 'dobutamine') as dobutamine,
        max(vaso_rate) filter (where drug = 'epinephrine') as rate_epinephrine,
        max(vaso_rate) filter (where drug = 'norepinephrine') as rate_norepinephrine,
        max(vaso_rate) filter (where drug = 'dopamine') as rate_dopamine,
        max(vaso_rate) filter (where drug = 'dobutamine') as rate_dobutamine
    from {{ ref('clif_common_sofa_doses') }}
    group by stay_id, endtime
),

hours as (
    select *  -- noqa: RF02
    from {{ ref('clif_icustay_hourly') }}
    left join worst using (stay_id, endtime)
    left join infused using (stay_id, endtime)
),

-- The first line that holds gives the points. An organ with no data in the hour is NULL.
scored as (
    select
        *,
        -- PaO2/FiO2 in mmHg. 3 and 4 need invasive ventilation; pf_ratio is the lowest with or without it.
        case
            when ventilated_pf_ratio < 100 then 4
            when ventilated_pf_ratio < 200 then 3
            when pf_ratio < 300 then 2
            when pf_ratio < 400 then 1
            when pf_ratio is not null or ventilated_pf_ratio is not null then 0
        end as respiration,
        -- 10^3/uL
        case
            when platelets < 20 then 4
            when platelets < 50 then 3
            when platelets < 100 then 2
            when platelets < 150 then 1
            when platelets is not null then 0
        end as coagulation,
        -- mg/dL
        case
            when bilirubin >= 12.0 then 4
            when bilirubin >= 6.0 then 3
            when bilirubin >= 2.0 then 2
            when bilirubin >= 1.2 then 1
            when bilirubin is not null then 0
        end as liver,
        -- Doses in mcg/kg/min, NULL where the drug is not given. Mean arterial pressure in mmHg.
        case
            when dopamine > 15 or epinephrine > 0.1 or norepinephrine > 0.1 then 4
            when dopamine > 5 or epinephrine <= 0.1 or norepinephrine <= 0.1 then 3
            when dopamine > 0 or dobutamine > 0 then 2
            when mean_pressure < 70 then 1
            when mean_pressure is not null or dopamine is not null or dobutamine is not null then 0
        end as cardiovascular,
        -- Glasgow Coma Scale total
        case
            when gcs < 6 then 4
            when gcs between 6 and 9 then 3
            when gcs between 10 and 12 then 2
            when gcs between 13 and 14 then 1
            when gcs is not null then 0
        end as cns,
        -- Creatinine in mg/dL, urine in mL a day
        case
            when creatinine >= 5.0 or urine < 200 then 4
            when creatinine >= 3.5 or urine < 500 then 3
            when creatinine >= 2.0 then 2
            when creatinine >= 1.2 then 1
            when creatinine is not null or urine is not null then 0
        end as renal
    from hours
),

-- Each organ's worst of this hour and the 23 before. The clock starts at hour -24, so results before entry count.
rolling as (
    select
        *,
        max(respiration) over last_day as respiration_worst,
        max(coagulation) over last_day as coagulation_worst,
        max(liver) over last_day as liver_worst,
        max(cardiovascular) over last_day as cardiovascular_worst,
        max(cns) over last_day as cns_worst,
        max(renal) over last_day as renal_worst
    from scored
    window last_day as (partition by stay_id order by hr rows between 23 preceding and current row)
)

select
    stay_id,
    hr,
    endtime - interval '1' hour as starttime,
    endtime,
    unventilated_pf_ratio as pao2fio2ratio_novent,
    ventilated_pf_ratio as pao2fio2ratio_vent,
    rate_epinephrine,
    rate_norepinephrine,
    rate_dopamine,
    rate_dobutamine,
    mean_pressure as meanbp_min,
    gcs as gcs_min,
    urine as uo_24hr,
    bilirubin as bilirubin_max,
    creatinine as creatinine_max,
    platelets as platelet_min,
    respiration,
    coagulation,
    liver,
    cardiovascular,
    cns,
    renal,
    -- An organ with no data in 24 hours counts as normal, and is flagged as not measured.
    coalesce(respiration_worst, 0) as respiration_24hours,
    coalesce(coagulation_worst, 0) as coagulation_24hours,
    coalesce(liver_worst, 0) as liver_24hours,
    coalesce(cardiovascular_worst, 0) as cardiovascular_24hours,
    coalesce(cns_worst, 0) as cns_24hours,
    coalesce(renal_worst, 0) as renal_24hours,
    coalesce(respiration_worst, 0) + coalesce(coagulation_worst, 0) + coalesce(liver_worst, 0)
    + coalesce(cardiovascular_worst, 0) + coalesce(cns_worst, 0) + coalesce(renal_worst, 0) as sofa_24hours,
    case when respiration_worst is null then 0 else 1 end as respiration_measured,
    case when coagulation_worst is null then 0 else 1 end as coagulation_measured,
    case when liver_worst is null then 0 else 1 end as liver_measured,
    case when cardiovascular_worst is null then 0 else 1 end as cardiovascular_measured,
    case when cns_worst is null then 0 else 1 end as cns_measured,
    case when renal_worst is null then 0 else 1 end as renal_measured
from rolling
where hr >= 0
