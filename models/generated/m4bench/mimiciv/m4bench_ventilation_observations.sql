-- Written by `make generate` from models/mimiciv/treatment/steps/ventilation_observations.sql. Edit that, not this.
-- The respiratory support at each charting time: the first in rank of the classes that a device or a mode shows.
{% set fields = [
    (ref('ventilator_setting'), 'ventilator_mode'), (ref('ventilator_setting'), 'ventilator_mode_hamilton'),
    (ref('m4bench_oxygen_delivery'), 'o2_delivery_device_1'), (ref('m4bench_oxygen_delivery'), 'o2_delivery_device_2'),
    (ref('m4bench_oxygen_delivery'), 'o2_delivery_device_3'), (ref('m4bench_oxygen_delivery'), 'o2_delivery_device_4'),
] %}

with charted as (
    {% for concept, field in fields %}
    select
        stay_id,
        charttime,
        '{{ field }}' as field,
        {{ field }} as value
    from {{ concept }}
    {{ 'union all' if not loop.last }}
    {% endfor %}
),

ranked as (
    select
        charted.*,
        evidence.status,
        row_number() over (
            partition by charted.stay_id, charted.charttime
            order by evidence.{{ ventilation_priority() }}, charted.field, charted.value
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
