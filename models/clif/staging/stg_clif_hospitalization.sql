with spelled as (
    select
        patient_id,
        hospitalization_id,
        admission_dttm,
        discharge_dttm,
        age_at_admission,
        {{ category_of('admission_type_category') }} as admission_type_category,
        {{ category_of('discharge_category') }} as discharge_category
    from {{ read_source('clif', 'clif_hospitalization') }} as source_rows
)

-- A row that was exported twice is still one hospitalization.
select distinct
    spelled.patient_id,
    spelled.hospitalization_id,
    spelled.admission_dttm,
    spelled.discharge_dttm,
    spelled.age_at_admission,
    spelled.admission_type_category,
    coalesce(discharges.category, spelled.discharge_category) as discharge_category
from spelled
left join {{ ref('clif_synonyms') }} as discharges
    on discharges.category_column = 'discharge_category' and spelled.discharge_category = discharges.spelling
