with spelled as (
    select
        hospitalization_id,
        lab_collect_dttm,
        lab_result_dttm,
        {{ category_of('lab_category') }} as lab_category,
        lab_value,
        lab_value_numeric,
        {{ unit_of('reference_unit') }} as reference_unit,
        {{ category_of('lab_specimen_category') }} as lab_specimen_category
    from {{ read_source('clif', 'clif_labs') }} as source_rows
)

select
    spelled.hospitalization_id,
    spelled.lab_collect_dttm,
    spelled.lab_result_dttm,
    coalesce(labs.category, spelled.lab_category) as lab_category,
    spelled.lab_value,
    spelled.lab_value_numeric,
    spelled.reference_unit,
    spelled.lab_specimen_category
from spelled
left join {{ ref('clif_synonyms') }} as labs
    on labs.category_column = 'lab_category' and spelled.lab_category = labs.spelling
