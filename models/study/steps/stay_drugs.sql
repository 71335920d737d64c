-- Each dose, infusion and order on the clock of every stay in whose span it begins. An order is only second best, so
-- it has a `rejection` where the doses given are known.
with links as (
    {{ of_each_source('study_drug_links') }}
),

feeds as (
    {{ of_each_source('study_drug_feeds') }}
),

-- The stay's times, on the clock of what its drugs are filed under.
stays as (
    select
        links.source,
        links.filed_under,
        links.stay_id,
        feeds.doses_charted,
        feeds.ward_doses_charted,
        bounds.intime - links.minutes * interval '1' minute as intime,
        bounds.outtime - links.minutes * interval '1' minute as outtime,
        bounds.span_start - links.minutes * interval '1' minute as span_start,
        bounds.span_end - links.minutes * interval '1' minute as span_end
    from links
    inner join {{ ref('study_bounds') }} as bounds on links.source = bounds.source and links.stay_id = bounds.stay_id
    inner join feeds on links.source = feeds.source and links.stay_id = feeds.stay_id
),

placed as (
    select
        entries.*,
        stays.stay_id,
        stays.intime,
        -- An order ends at discharge. Where the wards chart their doses, it is cut to the time in the ICU.
        case
            when entries.evidence = 'order' and stays.ward_doses_charted = 1
                then greatest(entries.starttime, stays.intime)
            else entries.starttime
        end as cut_start,
        case
            when entries.evidence <> 'order' or entries.endtime is null then entries.endtime
            when stays.ward_doses_charted = 1 then least(entries.endtime, stays.outtime, stays.span_end)
            else least(entries.endtime, stays.span_end)
        end as cut_end,
        case
            when stays.stay_id is null then 'outside the admission of any ICU stay'
            when stays.intime is null then 'no stay with an entry time'
            when entries.evidence <> 'order' then null
            when stays.doses_charted = 1 then 'order where doses are charted'
            when
                stays.ward_doses_charted = 1
                and entries.starttime < stays.intime and coalesce(entries.endtime, entries.starttime) <= stays.intime
                then 'order where doses are charted'
            when stays.ward_doses_charted = 1 and entries.starttime >= stays.outtime
                then 'order where doses are charted'
        end as stay_rejection
    from {{ ref('drug_entries') }} as entries
    left join stays
        on
            entries.source = stays.source and entries.filed_under = stays.filed_under
            and entries.starttime between stays.span_start and stays.span_end
    where entries.rejection is null
),

-- For an order: the latest end of what was given, by the same route, from any time up to the order's own end.
-- A row whose end is unknown counts only at its start.
compared as (
    select
        *,
        max(case when evidence <> 'order' then coalesce(cut_end, cut_start) end) over (
            partition by source, stay_id, drug, route
            order by case when evidence = 'order' then coalesce(cut_end, cut_start) else cut_start end
        ) as given_until
    from placed
)

select
    source,
    stay_id,
    drug,
    evidence,
    {{ elapsed('hour', 'intime', 'cut_start') }} as start_hour,
    {{ elapsed('hour', 'intime', 'cut_end') }} as end_hour,
    {{ elapsed('hour', 'intime', 'greatest(storetime, cut_start)') }} as recorded_hour,
    route,
    dose,
    doses_per_day,
    case
        when stay_rejection is not null then stay_rejection
        when evidence = 'order' and route is not null and given_until >= cut_start
            then 'order that overlaps a dose given'
    end as rejection
from compared
