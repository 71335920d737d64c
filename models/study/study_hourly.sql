-- What had been recorded of each stay by each whole hour from ICU entry. Nothing here looks ahead.
-- `charted` and `ended` are hours since entry, and `hour` is the first whole hour that knows a row.
with readings as (
    {{ of_each_source('study_readings') }}
),

volumes as (
    select * from readings
    where measure = 'urine'
),

-- A volume enters the last 6 or 24 hours when it is recorded, and leaves them when its charting time does.
-- A window includes its end but not its start, and can reach back before ICU entry.
in_windows as (
    select
        volumes.*,
        windows.hours as window_hours,
        cast(ceil(volumes.charted) as integer) + windows.hours as leaves_at
    from volumes
    cross join (values (6), (24)) as windows (hours)
    where volumes.charted > volumes.hour - windows.hours
),

urine_changes as (
    select
        source,
        stay_id,
        hour,
        window_hours,
        reading as ml,
        1 as records
    from in_windows
    union all
    select
        source,
        stay_id,
        leaves_at as hour,
        window_hours,
        -reading as ml,
        -1 as records
    from in_windows
    union all
    -- The total has no window. It holds what was charted at or after entry.
    select
        source,
        stay_id,
        hour,
        null as window_hours,
        reading as ml,
        1 as records
    from volumes
    where charted >= 0
),

hourly_changes as (
    select
        source,
        stay_id,
        hour,
        {{ exact_sum('case when window_hours is null then ml end') }} as ml_total,
        {{ exact_sum('case when window_hours = 6 then ml end') }} as ml_6,
        {{ exact_sum('case when window_hours = 24 then ml end') }} as ml_24,
        sum(records) filter (where window_hours = 6) as records_6,
        sum(records) filter (where window_hours = 24) as records_24
    from urine_changes
    group by source, stay_id, hour
),

-- The changes are added up. A window without a record is NULL, not 0.
organs as (
    select
        source,
        stay_id,
        hour,
        points.respiration,
        points.coagulation,
        points.liver,
        points.cardiovascular,
        points.cns,
        points.renal as renal_by_creatinine,
        {{ exact_sum('changes.ml_total', over='partition by source, stay_id order by hour') }} as urine_total_ml,
        case
            when sum(changes.records_6) over (partition by source, stay_id order by hour) > 0
                then {{ exact_sum('changes.ml_6', over='partition by source, stay_id order by hour') }}
        end as urine_6h_ml,
        case
            when sum(changes.records_24) over (partition by source, stay_id order by hour) > 0
                then {{ exact_sum('changes.ml_24', over='partition by source, stay_id order by hour') }}
        end as urine_24h_ml
    from {{ ref('hourly_organs') }} as points
    left join hourly_changes as changes using (source, stay_id, hour)
),

-- Urine scores as the plain sum of the last 24 hours, and only once a whole day of it can have been charted.
-- Creatinine has been scored already.
daily_urine as (
    select
        *,
        case when hour >= 24 then urine_24h_ml end as urine,
        {{ as_double('null') }} as creatinine
    from organs
),

scored as (
    select
        *,
        -- Copied by `make generate` from sofa, step scored: renal.
        -- Creatinine in mg/dL, urine in mL a day
        case
            when creatinine >= 5.0 or urine < 200 then 4
            when creatinine >= 3.5 or urine < 500 then 3
            when creatinine >= 2.0 then 2
            when creatinine >= 1.2 then 1
            when creatinine is not null or urine is not null then 0
        end as renal
        -- End of the copy.
    from daily_urine
),

infusions as (
    {{ of_each_source('study_infusions') }}
),

-- A vasopressor counts at each whole hour from the first that knows it, up to but not at its end.
running as (
    select
        source,
        stay_id,
        drug,
        vaso_rate,
        {{ each_integer('hour', 'cast(ceil(ended) as integer) - 1') }} as running_hour
    from infusions
    where drug in ('norepinephrine', 'epinephrine', 'phenylephrine', 'dopamine', 'vasopressin', 'angiotensin_ii')
),

-- Orders of one drug that overlap are added.
rates as (
    select
        source,
        stay_id,
        running_hour,
        {{ exact_sum("case when drug = 'norepinephrine' then vaso_rate end") }} as norepinephrine,
        {{ exact_sum("case when drug = 'epinephrine' then vaso_rate end") }} as epinephrine,
        {{ exact_sum("case when drug = 'phenylephrine' then vaso_rate end") }} as phenylephrine,
        {{ exact_sum("case when drug = 'dopamine' then vaso_rate end") }} as dopamine,
        {{ exact_sum("case when drug = 'vasopressin' then vaso_rate end") }} as vasopressin,
        {{ exact_sum("case when drug = 'angiotensin_ii' then vaso_rate end") }} as angiotensin_ii,
        bool_or(vaso_rate is null) as is_dose_unknown,
        bool_or(vaso_rate is null or vaso_rate > 0) as is_given
    from running
    group by source, stay_id, running_hour
),

doses as (
    select
        *,
        -- Copied by `make generate` from norepinephrine_equivalent_dose, step converted: equivalent_dose.
        -- Rates are in mcg/kg/min, but vasopressin's is in units/hour. A drug without a rate adds nothing.
        (
            coalesce(norepinephrine, 0)
            + coalesce(epinephrine, 0)
            {% if option('nee_formula') == 'goradia' %}
            -- The default: Goradia's factors.
            + coalesce(phenylephrine / 10, 0)
            + coalesce(dopamine / 100, 0)
            + coalesce(vasopressin * 2.5 / 60, 0)
            + coalesce(angiotensin_ii * 10, 0)
            {% elif option('nee_formula') == 'kotani' %}
            + coalesce(phenylephrine * 6 / 100, 0)
            + coalesce(dopamine / 100, 0)
            + coalesce(vasopressin * 2.5 / 60, 0)
            + coalesce(angiotensin_ii * 2.5, 0)
            {% endif %}
        ) as equivalent_dose
        -- End of the copy.
    from rates
)

-- `latest` has the stay and the hour, then each measure's latest value and its age.
select
    latest.*,  -- noqa: AM04
    scored.urine_total_ml,
    scored.urine_6h_ml,
    scored.urine_24h_ml,
    case when doses.is_given then 1 else 0 end as vasopressor,
    -- 0 without a vasopressor, and NULL if the dose of any is unknown.
    case
        when doses.is_dose_unknown then null
        else {{ as_double(rounded('coalesce(doses.equivalent_dose, 0)', 4)) }}
    end as norepinephrine_equivalent_dose,
    scored.respiration as sofa_respiration,
    scored.coagulation as sofa_coagulation,
    scored.liver as sofa_liver,
    scored.cardiovascular as sofa_cardiovascular,
    scored.cns as sofa_cns,
    -- The worse of creatinine and urine. One that is NULL is passed over.
    greatest(scored.renal_by_creatinine, scored.renal) as sofa_renal,
    -- An organ without data adds nothing.
    coalesce(scored.respiration, 0) + coalesce(scored.coagulation, 0) + coalesce(scored.liver, 0)
    + coalesce(scored.cardiovascular, 0) + coalesce(scored.cns, 0)
    + greatest(scored.renal_by_creatinine, scored.renal, 0) as sofa
from {{ ref('hourly_latest') }} as latest
inner join scored on latest.source = scored.source and latest.stay_id = scored.stay_id and latest.hour = scored.hour
left join doses on latest.source = doses.source and latest.stay_id = doses.stay_id and latest.hour = doses.running_hour
