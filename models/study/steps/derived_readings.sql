-- The readings that are worked out from others, in the form of the input `study_readings`.
with readings as (
    {{ of_each_source('study_readings') }}
),

counts as (
    select readings.*
    from readings
    inner join {{ variable_limits() }} as limits on readings.variable = limits.variable
    where
        readings.variable in (
            'wbc', 'neutrophils', 'lymphocytes', 'monocytes', 'neutrophils_abs', 'lymphocytes_abs', 'monocytes_abs'
        )
        and readings.value between limits.low and limits.high
),

-- A share and a white cell count of the same time give an absolute count, known when the later of the two is.
pairs as (
    select
        shares.source,
        shares.stay_id,
        shares.variable || '_abs' as variable,
        shares.charttime,
        greatest(shares.recorded_at, whites.recorded_at) as recorded_at,
        whites.value * shares.value / 100 as value,
        coalesce(whites.comparator, shares.comparator) as comparator,
        -- Of revisions, the latest that were known by then count.
        rank() over (
            partition by
                shares.source, shares.stay_id, shares.variable, shares.charttime,
                greatest(shares.recorded_at, whites.recorded_at)
            order by whites.recorded_at desc, shares.recorded_at desc, whites.priority asc, shares.priority asc
        ) as recency
    from counts as shares
    inner join counts as whites
        on shares.source = whites.source and shares.stay_id = whites.stay_id and shares.charttime = whites.charttime
    where shares.variable in ('neutrophils', 'lymphocytes', 'monocytes') and whites.variable = 'wbc'
)

select
    pairs.source,
    pairs.stay_id,
    pairs.variable,
    pairs.charttime,
    pairs.recorded_at,
    pairs.value,
    pairs.comparator,
    'lab' as origin,
    2 as priority
from pairs
left join counts as reported
    on
        pairs.source = reported.source and pairs.stay_id = reported.stay_id
        and pairs.variable = reported.variable and pairs.charttime = reported.charttime
where pairs.recency = 1 and reported.stay_id is null
union all
select
    source,
    stay_id,
    'invasive_ventilation' as variable,
    charttime,
    recorded_at,
    invasive_ventilation as value,
    null as comparator,
    'chart' as origin,
    2 as priority
from {{ ref('recorded_ventilation') }}
union all
-- A ratio that was later corrected or rejected is left out.
select
    source,
    stay_id,
    'pao2fio2ratio' as variable,
    charttime,
    recorded_at,
    pao2fio2ratio as value,
    null as comparator,
    'lab' as origin,
    2 as priority
from {{ ref('recorded_pf_ratios') }}
where replaced_at is null
