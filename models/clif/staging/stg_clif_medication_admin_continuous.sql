select
    hospitalization_id,
    med_order_id,
    admin_dttm,
    med_name,
    {{ category_of('med_category') }} as med_category,
    med_dose,
    {{ unit_of('med_dose_unit') }} as med_dose_unit,
    {{ category_of('med_route_category') }} as med_route_category,
    {{ category_of('mar_action_category') }} as mar_action_category
from {{ read_source('clif', 'clif_medication_admin_continuous') }} as source_rows
