-- For how long each row of an infusion holds. CLIF charts no ends: a row gives its order's rate from that moment.

-- Of an order's rows at one time, a running rate beats a stop, and the highest known dose wins. So that no later
-- weight can change the choice, a dose that is known at once comes first.
with ranked as (
    select
        *,
        row_number() over (
            partition by hadm_id, drug, order_number, charttime
            order by
                case state when 'running' then 1 when 'stopped' then 2 else 3 end asc,
                case when known_from = charttime then 1 else 2 end asc,
                dose desc nulls last, amount_unit asc nulls last, strength desc nulls last, route asc nulls last
        ) as nth,
        count(*) over (partition by hadm_id, drug, order_number, charttime) as charted_rows
    from {{ ref('clif_infusion_doses') }}
),

followed as (
    select
        *,
        lead(charttime) over in_order as next_time,
        sum(case when state = 'as before' then 0 else 1 end) over in_order as setting
    from ranked
    where nth = 1
    window in_order as (partition by hadm_id, drug, order_number order by charttime)
),

-- A check without a dose continues the last rate, or the last stop. With neither, the dose is unknown.
continued as (
    select
        hadm_id,
        drug,
        is_vasoactive,
        order_number,
        charttime,
        next_time,
        charted_rows,
        (first_value(state) over since_set) <> 'stopped' as is_running,
        first_value(dose) over since_set as dose,
        first_value(known_from) over since_set as known_from,
        first_value(amount_unit) over since_set as amount_unit,
        first_value(strength) over since_set as strength,
        first_value(route) over since_set as route
    from followed
    window since_set as (partition by hadm_id, drug, order_number, setting order by charttime)
),

-- A patient who is still in the ICU has not been discharged, whatever the hospitalization says.
discharges as (
    select
        admissions.hadm_id,
        greatest(admissions.dischtime, max(stays.outtime)) as dischtime
    from {{ ref('clif_admissions') }} as admissions
    left join {{ ref('clif_stays') }} as stays on admissions.hadm_id = stays.hadm_id
    where admissions.dischtime is not null
    group by admissions.hadm_id, admissions.dischtime
),

-- A rate holds until the order's next row, for at most 48 hours (by default), and not past discharge.
held as (
    select
        continued.*,
        greatest(
            continued.charttime,
            least(
                continued.next_time,
                continued.charttime + {{ option('clif_rate_hours') }} * interval '1' hour,
                discharges.dischtime
            )
        ) as held_to
    from continued
    left join discharges on continued.hadm_id = discharges.hadm_id
)

select
    hadm_id,
    drug,
    is_vasoactive,
    order_number,
    charttime as starttime,
    -- An order that is never stopped ends 4 hours (by default) after its last row. Only hindsight knows that row.
    case
        when next_time is null
            then least(held_to, charttime + {{ option('clif_unstopped_hours') }} * interval '1' hour)
        else held_to
    end as endtime,
    held_to,
    is_running,
    dose,
    known_from,
    amount_unit,
    strength,
    route,
    charted_rows
from held
