-- The SOFA points (Vincent 1996) of each recorded measurement and infusion, and the hours in which they count: from
-- `hour`, the first that knows the row, up to but not at `counts_until`.
with readings as (
    {{ known_readings(['platelets', 'bilirubin', 'gcs', 'creatinine']) }}
),

pressures as (
    {{ known_readings(['mbp']) }}
),

-- The hours whose mean pressure a nurse had entered by their end.
nursed_hours as (
    select distinct
        source,
        stay_id,
        ceil(charted) as hour_end
    from pressures
    where origin <> 'monitor' and recorded <= ceil(charted)
),

-- A revised result takes the place of the one before it. One beyond the assay's range scores as beyond its limit.
measured as (
    select
        source,
        stay_id,
        hour,
        charted,
        variable as measure,
        {{ beyond_limit('value', 'comparator') }} as reading,
        lead(hour) over (partition by source, stay_id, variable, charted order by recorded) as replaced_at
    from readings
    union all
    -- Pressures of one time come from different instruments. The monitors serve only in the other hours, as in `sofa`.
    select
        pressures.source,
        pressures.stay_id,
        pressures.hour,
        pressures.charted,
        'mbp' as measure,
        pressures.value as reading,
        null as replaced_at
    from pressures
    left join nursed_hours
        on
            pressures.source = nursed_hours.source and pressures.stay_id = nursed_hours.stay_id
            and pressures.recorded = nursed_hours.hour_end
    where pressures.origin <> 'monitor' or nursed_hours.stay_id is null
    union all
    select
        source,
        stay_id,
        hour,
        charted,
        case when is_ventilated then 'ventilated_pf_ratio' else 'unventilated_pf_ratio' end as measure,
        pao2fio2ratio as reading,
        replaced_at
    from {{ ref('recorded_pf_ratios') }}
    where is_within_limits
    union all
    -- A day's urine is a day's already, so only the latest counts.
    select
        source,
        stay_id,
        hour,
        last_charted as charted,
        'urine' as measure,
        ml_a_day as reading,
        lead(hour) over (partition by source, stay_id order by hour) as replaced_at
    from {{ ref('hourly_urine') }}
    where ml_a_day is not null
),

infusions as (
    {{ of_each_source('study_infusions') }}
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
    from infusions
),

-- A measurement counts for 24 hours from its charting. So does an infusion from its end, or for as long as it is held.
evidence as (
    select
        source,
        stay_id,
        hour,
        least(charted + 24, replaced_at) as counts_until,
        measure,
        reading
    from measured
    union all
    select
        source,
        stay_id,
        hour,
        greatest(ended + 24, held_until) as counts_until,
        drug as measure,
        dose as reading
    from as_set
),

-- Each row is scored alone, so orders of one drug that overlap are not added.
quantities as (
    select
        *,
        case when measure in ('ventilated_pf_ratio', 'unventilated_pf_ratio') then reading end as pf_ratio,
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
        case when measure = 'urine' then reading end as urine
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
)

select
    source,
    stay_id,
    hour,
    counts_until,
    respiration,
    coagulation,
    liver,
    cardiovascular,
    cns,
    renal
from scored
where counts_until > hour
