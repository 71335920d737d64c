-- The laboratory results, mean pressures and GCS totals that SOFA scores. The GCS is taken as charted.

-- A physical examination gives a total, whose path ends in the number itself, or else needs all three components.
with examined_gcs as (
    select
        patientunitstayid,
        physicalexamoffset as chartoffset,
        coalesce(
            min(valuenum) filter (where length(gcs_item) between 1 and 2),
            min(valuenum) filter (where gcs_item like 'Eyes Score/%')
            + min(valuenum) filter (where gcs_item like 'Motor Score/%')
            + min(valuenum) filter (where gcs_item like 'Verbal Score/%')
        ) as total
    from {{ ref('stg_eicu_physicalexam') }}
    group by patientunitstayid, physicalexamoffset
),

by_offset as (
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
    -- The nurses' total, or else the sum of their components, of which a missing one counts as normal.
    select
        patientunitstayid,
        chartoffset,
        'gcs' as measure,
        coalesce(gcs, coalesce(gcsmotor, 6) + coalesce(gcsverbal, 5) + coalesce(gcseyes, 4)) as reading
    from {{ ref('eicu_pivoted_gcs') }}
    union all
    select
        patientunitstayid,
        chartoffset,
        'gcs' as measure,
        total as reading
    from examined_gcs
    where total > 2 and total < 16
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
