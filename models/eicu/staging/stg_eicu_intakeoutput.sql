{% set paths = eicu_paths() %}

select * from {{ read_source('eicu_crd', 'intakeoutput') }} as intakeoutput
where
    dialysistotal <> 0
    or (
        cellvaluenumeric is not null
        and (
            {{ is_below('cellpath', paths.output) }}
            or {{ is_below('cellpath', paths.dialysis) }}
            or ({{ is_below('cellpath', paths.intake) }} and cellvaluenumeric > 0)
            or cellpath in ({{ literals([paths.weight_kg, paths.weight_lb]) }})
        )
    )
