with spelled as (
    select
        patient_id,
        {{ category_of('sex_category') }} as sex_category,
        {{ category_of('race_category') }} as race_category,
        {{ category_of('ethnicity_category') }} as ethnicity_category,
        death_dttm
    from {{ read_source('clif', 'clif_patient') }} as source_rows
)

select
    spelled.patient_id,
    coalesce(sexes.category, spelled.sex_category) as sex_category,
    spelled.race_category,
    spelled.ethnicity_category,
    spelled.death_dttm
from spelled
left join {{ ref('clif_synonyms') }} as sexes
    on sexes.category_column = 'sex_category' and spelled.sex_category = sexes.spelling
