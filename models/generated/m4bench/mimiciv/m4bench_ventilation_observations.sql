-- Written by `make generate` from models/mimiciv/treatment/steps/ventilation_observations.sql. Edit that, not this.
-- The respiratory support at each charting time: the first in rank of the classes that a device or a mode shows.
-- The seed ventilation_evidence lists the labels, which must match exactly. A time that matches none has no row.
with charted as (
    select
        stay_id,
        charttime,
        'ventilator_mode' as field,
        ventilator_mode as value
    from {{ ref('ventilator_setting') }}
    union all
    select
        stay_id,
        charttime,
        'ventilator_mode_hamilton' as field,
        ventilator_mode_hamilton as value
    from {{ ref('ventilator_setting') }}
    union all
    select
        stay_id,
        charttime,
        'o2_delivery_device_1' as field,
        o2_delivery_device_1 as value
    from {{ ref('m4bench_oxygen_delivery') }}
    union all
    select
        stay_id,
        charttime,
        'o2_delivery_device_2' as field,
        o2_delivery_device_2 as value
    from {{ ref('m4bench_oxygen_delivery') }}
    union all
    select
        stay_id,
        charttime,
        'o2_delivery_device_3' as field,
        o2_delivery_device_3 as value
    from {{ ref('m4bench_oxygen_delivery') }}
    union all
    select
        stay_id,
        charttime,
        'o2_delivery_device_4' as field,
        o2_delivery_device_4 as value
    from {{ ref('m4bench_oxygen_delivery') }}
),

-- The rank is: an endotracheal tube, a BiPAP or CPAP mask, an invasive mode, a non-invasive mode, a tracheostomy,
-- high flow, other oxygen, none. Only a BiPAP or CPAP mask counts as any device but the first.
ranked as (
    select
        charted.*,
        evidence.status,
        row_number() over (
            partition by charted.stay_id, charted.charttime
            order by evidence.{{ quirk_ventilation_ranking('support_first_priority') }}, charted.field, charted.value
        ) as place
    from charted
    inner join {{ ref('ventilation_evidence') }} as evidence
        on charted.field = evidence.field and charted.value = evidence.value
    where {{ in_force('evidence', ['noninvasive_mask_position']) }} and charted.stay_id is not null
)

select
    stay_id,
    charttime,
    status as ventilation_status,
    field,
    value
from ranked
where place = 1
