-- Each reading of a variable, in its unit, under the stay that it belongs to. The items are in the seed `variables`.
with chart as (
    select
        stay_id,
        charttime,
        storetime,
        itemid as item,
        case
            -- The delirium assessment is a word. UTA, unable to assess, is no result.
            when itemid = 228332 then case value when 'Positive' then 1 when 'Negative' then 0 end
            -- The verbal score of an intubated patient is stored as 1, but was not tested.
            when itemid = 223900 and value = 'No Response-ETT' then null
            else valuenum
        end as raw,
        '' as qualifier
    from {{ ref('stg_chartevents') }}
),

-- The type of specimen is a row of its own. A result that needs it is known once both are stored.
specimens as (
    select
        specimen_id,
        max(value) as specimen,
        min(storetime) as storetime
    from {{ ref('stg_labevents') }}
    where itemid = 52033
    group by specimen_id
),

-- A result beyond the assay's range has the limit as its value.
results as (
    select
        results.subject_id,
        results.charttime,
        results.storetime,
        results.itemid as item,
        coalesce(results.assay_limit, results.valuenum) as raw,
        results.comparator,
        specimens.specimen as qualifier,
        specimens.storetime as typed_at
    from {{ ref('stg_labevents') }} as results
    left join specimens on results.specimen_id = specimens.specimen_id
),

bedside as (
    {{ variable_readings('chartevents', 'chart') }}
),

laboratory as (
    {{ variable_readings('labevents', 'results') }}
)

-- A row is recorded when it is stored, but never before its own time. Without a time of storage, when it is charted.
select
    stay_id,
    variable,
    charttime,
    greatest(charttime, storetime) as recorded_at,
    value,
    cast(null as {{ text_type() }}) as comparator,
    'chart' as origin,
    priority
from bedside
union all
-- A quarter of the results name no admission, so they are matched by patient and time.
select
    stays.stay_id,
    laboratory.variable,
    laboratory.charttime,
    greatest(
        laboratory.charttime, laboratory.storetime, case when laboratory.test = 'specimen' then laboratory.typed_at end
    ) as recorded_at,
    laboratory.value,
    laboratory.comparator,
    'lab' as origin,
    laboratory.priority
from laboratory
inner join {{ ref('stays') }} as stays on laboratory.subject_id = stays.subject_id
inner join {{ ref('study_times') }} as spans on stays.stay_id = spans.stay_id
where laboratory.charttime between spans.span_start and spans.span_end
union all
select
    stay_id,
    'gcs' as variable,
    charttime,
    recorded_at,
    gcs as value,
    null as comparator,
    'chart' as origin,
    2 as priority
from {{ ref('recorded_gcs') }}
where gcs is not null
union all
select
    stay_id,
    'urine' as variable,
    charttime,
    recorded_at,
    case when was_believable then volume end as value,
    null as comparator,
    'chart' as origin,
    2 as priority
from {{ ref('judged_urine') }}
where recorded_at is not null
