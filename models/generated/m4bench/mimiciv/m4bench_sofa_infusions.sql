-- Written by `make generate` from models/mimiciv/inputs/sofa_infusions.sql. Edit that, not this.
-- The infusions of SOFA's four drugs, in mcg/kg/min. A bolus, which has no rate, does not count.
-- By default the drugs' tables have no row at a rate of 0, which is a stopped pump.
with ordered as (
    select
        'epinephrine' as drug,
        stay_id,
        starttime,
        endtime,
        vaso_rate
    from {{ ref('m4bench_epinephrine') }}
    union all
    select
        'norepinephrine' as drug,
        stay_id,
        starttime,
        endtime,
        vaso_rate
    from {{ ref('m4bench_norepinephrine') }}
    union all
    select
        'dopamine' as drug,
        stay_id,
        starttime,
        endtime,
        vaso_rate
    from {{ ref('m4bench_dopamine') }}
    union all
    select
        'dobutamine' as drug,
        stay_id,
        starttime,
        endtime,
        vaso_rate
    from {{ ref('m4bench_dobutamine') }}
),

-- Each stay's time is cut into segments wherever one of them starts or ends.
cuts as (
    select
        stay_id,
        starttime as cut_time
    from ordered
    union distinct
    select
        stay_id,
        endtime as cut_time
    from ordered
),

segments as (
    select
        stay_id,
        row_number() over in_order as segment,
        cut_time as starttime,
        lead(cut_time) over in_order as endtime
    from cuts
    where cut_time is not null
    window in_order as (partition by stay_id order by cut_time)
),

-- Each infusion, once for every segment that it covers. One of no length covers none.
running as (
    select
        ordered.stay_id,
        ordered.drug,
        ordered.vaso_rate,
        {{ each_integer('at_start.segment', 'at_end.segment - 1') }} as segment
    from ordered
    inner join segments as at_start on ordered.stay_id = at_start.stay_id and ordered.starttime = at_start.starttime
    inner join segments as at_end on ordered.stay_id = at_end.stay_id and ordered.endtime = at_end.starttime
),

infusions as (
    select * from ordered
    {% if option('overlapping_infusions') == 'summed' %}
    union all
    -- The default: while orders of one drug overlap, the sum of their rates is a further infusion.
    select
        running.drug,
        running.stay_id,
        segments.starttime,
        segments.endtime,
        {{ exact_sum('running.vaso_rate') }} as vaso_rate
    from running
    inner join segments on running.stay_id = segments.stay_id and running.segment = segments.segment
    group by running.drug, running.stay_id, segments.starttime, segments.endtime
    having count(*) > 1
    {% endif %}
)

select
    stay_id,
    drug,
    starttime,
    endtime,
    vaso_rate,
    {{ as_double('null') }} as dose_above
from infusions
where vaso_rate is not null
union all
-- A drug at a rejected rate is only known to be above 0.
select
    stay_id,
    drug,
    starttime,
    endtime,
    null as vaso_rate,
    0 as dose_above
from {{ ref('m4bench_vasoactive_rows') }}
where rejection is not null and drug in ('epinephrine', 'norepinephrine', 'dopamine', 'dobutamine')
