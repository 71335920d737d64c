{% set paths = eicu_paths() %}

select * from {{ read_source('eicu_crd', 'intakeoutput') }} as intakeoutput
where
    cellvaluenumeric is not null
    and ({{ is_below('cellpath', paths.output) }} or cellpath in ({{ literals([paths.weight_kg, paths.weight_lb]) }}))
