select
    hospitalization_id,
    collect_dttm,
    {{ category_of('fluid_category') }} as fluid_category,
    {{ category_of('method_category') }} as method_category,
    {{ category_of('organism_category') }} as organism_category
from {{ read_source('clif', 'clif_microbiology_culture') }} as source_rows
