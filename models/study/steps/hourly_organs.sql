-- At each hour, each SOFA organ's worst points among those that count then. An organ without any is NULL.

-- For each organ and number of points, until when the rows that were recorded in this hour show it.
with news as (
    select
        source,
        stay_id,
        hour,
        max(case when respiration = 4 then counts_until end) as respiration_4,
        max(case when respiration = 3 then counts_until end) as respiration_3,
        max(case when respiration = 2 then counts_until end) as respiration_2,
        max(case when respiration = 1 then counts_until end) as respiration_1,
        max(case when respiration = 0 then counts_until end) as respiration_0,
        max(case when coagulation = 4 then counts_until end) as coagulation_4,
        max(case when coagulation = 3 then counts_until end) as coagulation_3,
        max(case when coagulation = 2 then counts_until end) as coagulation_2,
        max(case when coagulation = 1 then counts_until end) as coagulation_1,
        max(case when coagulation = 0 then counts_until end) as coagulation_0,
        max(case when liver = 4 then counts_until end) as liver_4,
        max(case when liver = 3 then counts_until end) as liver_3,
        max(case when liver = 2 then counts_until end) as liver_2,
        max(case when liver = 1 then counts_until end) as liver_1,
        max(case when liver = 0 then counts_until end) as liver_0,
        max(case when cardiovascular = 4 then counts_until end) as cardiovascular_4,
        max(case when cardiovascular = 3 then counts_until end) as cardiovascular_3,
        max(case when cardiovascular = 2 then counts_until end) as cardiovascular_2,
        max(case when cardiovascular = 1 then counts_until end) as cardiovascular_1,
        max(case when cardiovascular = 0 then counts_until end) as cardiovascular_0,
        max(case when cns = 4 then counts_until end) as cns_4,
        max(case when cns = 3 then counts_until end) as cns_3,
        max(case when cns = 2 then counts_until end) as cns_2,
        max(case when cns = 1 then counts_until end) as cns_1,
        max(case when cns = 0 then counts_until end) as cns_0,
        max(case when renal = 4 then counts_until end) as renal_4,
        max(case when renal = 3 then counts_until end) as renal_3,
        max(case when renal = 2 then counts_until end) as renal_2,
        max(case when renal = 1 then counts_until end) as renal_1,
        max(case when renal = 0 then counts_until end) as renal_0
    from {{ ref('recorded_points') }}
    group by source, stay_id, hour
),

hours as (
    select *  -- noqa: RF02
    from {{ ref('study_clock') }}
    left join news using (source, stay_id, hour)
)

select
    source,
    stay_id,
    hour,
    case
        when max(respiration_4) over so_far > hour then 4
        when max(respiration_3) over so_far > hour then 3
        when max(respiration_2) over so_far > hour then 2
        when max(respiration_1) over so_far > hour then 1
        when max(respiration_0) over so_far > hour then 0
    end as respiration,
    case
        when max(coagulation_4) over so_far > hour then 4
        when max(coagulation_3) over so_far > hour then 3
        when max(coagulation_2) over so_far > hour then 2
        when max(coagulation_1) over so_far > hour then 1
        when max(coagulation_0) over so_far > hour then 0
    end as coagulation,
    case
        when max(liver_4) over so_far > hour then 4
        when max(liver_3) over so_far > hour then 3
        when max(liver_2) over so_far > hour then 2
        when max(liver_1) over so_far > hour then 1
        when max(liver_0) over so_far > hour then 0
    end as liver,
    case
        when max(cardiovascular_4) over so_far > hour then 4
        when max(cardiovascular_3) over so_far > hour then 3
        when max(cardiovascular_2) over so_far > hour then 2
        when max(cardiovascular_1) over so_far > hour then 1
        when max(cardiovascular_0) over so_far > hour then 0
    end as cardiovascular,
    case
        when max(cns_4) over so_far > hour then 4
        when max(cns_3) over so_far > hour then 3
        when max(cns_2) over so_far > hour then 2
        when max(cns_1) over so_far > hour then 1
        when max(cns_0) over so_far > hour then 0
    end as cns,
    case
        when max(renal_4) over so_far > hour then 4
        when max(renal_3) over so_far > hour then 3
        when max(renal_2) over so_far > hour then 2
        when max(renal_1) over so_far > hour then 1
        when max(renal_0) over so_far > hour then 0
    end as renal
from hours
window so_far as (partition by source, stay_id order by hour)
