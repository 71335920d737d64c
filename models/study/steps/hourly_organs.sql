-- At each hour, each SOFA organ's worst points among the measurements and infusions of the last 24 hours that had been
-- recorded (Vincent 1996). Urine is added by `hourly`. An organ without any is NULL.
with readings as (
    {{ of_each_source('study_readings') }}
    union all
    select * from {{ ref('recorded_respiration') }}
),

-- A drug of unknown dose is only known to be above 0, and so earns its lowest points.
infusions as (
    {{ of_each_source('study_infusions') }}
),

with_limit as (
    select
        *,
        0 as dose_above
    from infusions
),

as_set as (
    select
        *,
        -- Copied by `make generate` from sofa_doses, step as_set: dose.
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
    from with_limit
),

-- `hour` is the first that knows a row. A measurement is seen when it is charted, and an infusion until it ends.
evidence as (
    select
        source,
        stay_id,
        hour,
        charted as seen_until,
        measure,
        reading
    from readings
    where measure in ('pao2fio2ratio', 'ventilated_pf_ratio', 'platelets', 'bilirubin', 'mbp', 'gcs', 'creatinine')
    union all
    select
        source,
        stay_id,
        hour,
        ended as seen_until,
        drug as measure,
        dose as reading
    from as_set
),

-- Each row is scored alone, so orders of one drug that overlap are not added.
quantities as (
    select
        *,
        case when measure = 'pao2fio2ratio' then reading end as pf_ratio,
        case when measure = 'ventilated_pf_ratio' then reading end as ventilated_pf_ratio,
        case when measure = 'platelets' then reading end as platelets,
        case when measure = 'bilirubin' then reading end as bilirubin,
        case when measure = 'mbp' then reading end as mean_pressure,
        case when measure = 'gcs' then reading end as gcs,
        case when measure = 'creatinine' then reading end as creatinine,
        case when measure = 'epinephrine' then reading end as epinephrine,
        case when measure = 'norepinephrine' then reading end as norepinephrine,
        case when measure = 'dopamine' then reading end as dopamine,
        case when measure = 'dobutamine' then reading end as dobutamine,
        {{ as_double('null') }} as urine
    from evidence
),

scored as (
    select
        *,
        -- Copied by `make generate` from sofa, step scored.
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
        -- End of the copy.
    from quantities
),

-- For each organ and number of points, the last time at which the rows recorded in this hour show it.
news as (
    select
        source,
        stay_id,
        hour,
        max(case when respiration = 4 then seen_until end) as respiration_4,
        max(case when respiration = 3 then seen_until end) as respiration_3,
        max(case when respiration = 2 then seen_until end) as respiration_2,
        max(case when respiration = 1 then seen_until end) as respiration_1,
        max(case when respiration = 0 then seen_until end) as respiration_0,
        max(case when coagulation = 4 then seen_until end) as coagulation_4,
        max(case when coagulation = 3 then seen_until end) as coagulation_3,
        max(case when coagulation = 2 then seen_until end) as coagulation_2,
        max(case when coagulation = 1 then seen_until end) as coagulation_1,
        max(case when coagulation = 0 then seen_until end) as coagulation_0,
        max(case when liver = 4 then seen_until end) as liver_4,
        max(case when liver = 3 then seen_until end) as liver_3,
        max(case when liver = 2 then seen_until end) as liver_2,
        max(case when liver = 1 then seen_until end) as liver_1,
        max(case when liver = 0 then seen_until end) as liver_0,
        max(case when cardiovascular = 4 then seen_until end) as cardiovascular_4,
        max(case when cardiovascular = 3 then seen_until end) as cardiovascular_3,
        max(case when cardiovascular = 2 then seen_until end) as cardiovascular_2,
        max(case when cardiovascular = 1 then seen_until end) as cardiovascular_1,
        max(case when cardiovascular = 0 then seen_until end) as cardiovascular_0,
        max(case when cns = 4 then seen_until end) as cns_4,
        max(case when cns = 3 then seen_until end) as cns_3,
        max(case when cns = 2 then seen_until end) as cns_2,
        max(case when cns = 1 then seen_until end) as cns_1,
        max(case when cns = 0 then seen_until end) as cns_0,
        max(case when renal = 4 then seen_until end) as renal_4,
        max(case when renal = 3 then seen_until end) as renal_3,
        max(case when renal = 2 then seen_until end) as renal_2,
        max(case when renal = 1 then seen_until end) as renal_1,
        max(case when renal = 0 then seen_until end) as renal_0
    from scored
    group by source, stay_id, hour
),

-- The last 24 hours do not include their start.
clock as (
    select
        source,
        stay_id,
        hour,
        hour - 24 as window_start
    from {{ ref('hourly_latest') }}
),

hours as (
    select *  -- noqa: RF02
    from clock
    left join news using (source, stay_id, hour)
)

select
    source,
    stay_id,
    hour,
    case
        when max(respiration_4) over so_far > window_start then 4
        when max(respiration_3) over so_far > window_start then 3
        when max(respiration_2) over so_far > window_start then 2
        when max(respiration_1) over so_far > window_start then 1
        when max(respiration_0) over so_far > window_start then 0
    end as respiration,
    case
        when max(coagulation_4) over so_far > window_start then 4
        when max(coagulation_3) over so_far > window_start then 3
        when max(coagulation_2) over so_far > window_start then 2
        when max(coagulation_1) over so_far > window_start then 1
        when max(coagulation_0) over so_far > window_start then 0
    end as coagulation,
    case
        when max(liver_4) over so_far > window_start then 4
        when max(liver_3) over so_far > window_start then 3
        when max(liver_2) over so_far > window_start then 2
        when max(liver_1) over so_far > window_start then 1
        when max(liver_0) over so_far > window_start then 0
    end as liver,
    case
        when max(cardiovascular_4) over so_far > window_start then 4
        when max(cardiovascular_3) over so_far > window_start then 3
        when max(cardiovascular_2) over so_far > window_start then 2
        when max(cardiovascular_1) over so_far > window_start then 1
        when max(cardiovascular_0) over so_far > window_start then 0
    end as cardiovascular,
    case
        when max(cns_4) over so_far > window_start then 4
        when max(cns_3) over so_far > window_start then 3
        when max(cns_2) over so_far > window_start then 2
        when max(cns_1) over so_far > window_start then 1
        when max(cns_0) over so_far > window_start then 0
    end as cns,
    case
        when max(renal_4) over so_far > window_start then 4
        when max(renal_3) over so_far > window_start then 3
        when max(renal_2) over so_far > window_start then 2
        when max(renal_1) over so_far > window_start then 1
        when max(renal_0) over so_far > window_start then 0
    end as renal
from hours
window so_far as (partition by source, stay_id order by hour)
