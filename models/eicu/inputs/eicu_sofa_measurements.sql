-- The laboratory results, mean pressures and GCS totals that SOFA scores. An untestable or incomplete GCS has no total.
with by_offset as (
    select
        patientunitstayid,
        chartoffset,
        'platelets' as measure,
        platelets as reading
    from {{ ref('eicu_pivoted_lab') }}
    union all
    select
        patientunitstayid,
        chartoffset,
        'bilirubin' as measure,
        bilirubin as reading
    from {{ ref('eicu_pivoted_lab') }}
    union all
    select
        patientunitstayid,
        chartoffset,
        'creatinine' as measure,
        creatinine as reading
    from {{ ref('eicu_pivoted_lab') }}
    union all
    select
        patientunitstayid,
        chartoffset,
        'gcs' as measure,
        gcs as reading
    from {{ ref('eicu_gcs_assessments') }}
)

select
    patientunitstayid as stay_id,
    {{ at_offset('chartoffset') }} as charttime,
    measure,
    reading
from by_offset
where reading is not null
union all
select
    stay_id,
    charttime,
    'mean_pressure' as measure,
    mean_pressure as reading
from {{ ref('eicu_mean_pressures') }}
