-- Each PaO2/FiO2 in mmHg, once for each stay of its hospitalization. A gas has no FiO2 of its own, so it takes the
-- charted one, as in `bg`. Without one there is no ratio: room air is never assumed.

-- CLIF names no specimens, and `po2_arterial` can be venous. Of several at one time the largest counts.
with gases as (
    select
        admissions.subject_id,
        results.hadm_id,
        results.charttime,
        max(results.reading) as po2
    from {{ ref('clif_lab_readings') }} as results
    inner join {{ ref('clif_admissions') }} as admissions on results.hadm_id = admissions.hadm_id
    where results.variable = 'pao2' and results.reading is not null
    group by admissions.subject_id, results.hadm_id, results.charttime
),

charted_fio2 as (
    select
        hadm_id,
        charttime,
        reading,
        -- Copied by `make generate` from bg, step charted_fio2: holds_until.
        charttime + interval '4' hour as holds_until
        -- End of the copy.
    from {{ ref('clif_respiratory_readings') }}
    where variable = 'fio2' and reading is not null
),

-- The calendar day only speeds up the join.
fio2_by_day as (
    select
        *,
        {{ each_day('charttime', 'holds_until') }} as calendar_day
    from charted_fio2
),

-- The latest counts, and of simultaneous ones the highest.
recent_fio2 as (
    select
        gases.subject_id,
        gases.charttime,
        charted.reading as inspired,
        -- Copied by `make generate` from bg, step recent_fio2: recency.
        row_number() over (
            partition by gases.subject_id, gases.charttime order by charted.charttime desc, charted.reading desc
        ) as recency
        -- End of the copy.
    from gases
    inner join fio2_by_day as charted
        on
            gases.hadm_id = charted.hadm_id
            and charted.calendar_day = {{ day_of('gases.charttime') }}
            and gases.charttime between charted.charttime and charted.holds_until
),

-- A gas that the pulse oximeter shows to be venous has no ratio.
with_fio2 as (
    select
        gases.*,
        recent.inspired
    from gases
    inner join recent_fio2 as recent
        on gases.subject_id = recent.subject_id and gases.charttime = recent.charttime and recent.recency = 1
    left join {{ ref('clif_common_venous_gases') }} as venous
        on
            gases.subject_id = venous.subject_id and gases.charttime = venous.charttime and gases.po2 = venous.pao2
            and venous.is_venous and venous.is_final
    where venous.subject_id is null
),

oxygenation as (
    select
        *,
        -- Copied by `make generate` from bg, step oxygenation: pf_ratio.
        100 * po2 / inspired as pf_ratio
        -- End of the copy.
    from with_fio2
)

select
    stays.stay_id,
    oxygenation.charttime,
    {{ comparable('oxygenation.pf_ratio') }} as pao2fio2ratio
from oxygenation
inner join {{ ref('clif_stays') }} as stays on oxygenation.hadm_id = stays.hadm_id
