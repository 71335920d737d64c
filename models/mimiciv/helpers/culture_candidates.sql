-- Each antibiotic order with every culture of the patient that lies in its window, before or after (Seymour 2016).
-- A culture at the very time of the order is on neither side; an untimed one of the same day is on both.
{% set windows = culture_windows() %}

with pairs as (
    select
        orders.ab_id,
        cultures.subject_id,
        cultures.micro_specimen_id,
        cultures.chartdate,
        cultures.charttime,
        cultures.culture_time,
        cultures.specimen,
        cultures.is_positive,
        cultures.is_positive_or_cancelled,
        {{ elapsed('hour', 'orders.antibiotic_time', 'cultures.charttime') }} as hours_after_order,
        {{ boundaries('day', 'orders.antibiotic_time', 'cultures.culture_time') }} as days_after_order
    from {{ ref('antibiotic_orders') }} as orders
    inner join {{ ref('cultures') }} as cultures on orders.subject_id = cultures.subject_id
)

select
    pairs.*,
    sides.side
from pairs
cross join (values ('before'), ('after')) as sides (side)
where
    case
        when pairs.charttime is null and sides.side = 'before'
            then pairs.days_after_order between -{{ windows.days_before }} and 0
        when pairs.charttime is null and sides.side = 'after'
            then pairs.days_after_order between 0 and {{ windows.days_after }}
        when sides.side = 'before'
            then pairs.hours_after_order >= -{{ windows.hours_before }} and pairs.hours_after_order < 0
        when sides.side = 'after'
            then pairs.hours_after_order > 0 and pairs.hours_after_order <= {{ windows.hours_after }}
    end
