select
    hospitalization_id,
    recorded_dttm,
    {{ category_of('output_group') }} as output_group,
    output_volume,
    output_value,
    {{ unit_of('output_unit') }} as output_unit
from {{ read_source('clif', 'clif_output') }} as source_rows
