-- Results of blood tests, at the time of collection. Categories, units and ranges are in the seed `variables`.
-- A result in another unit than CLIF's has no value. One without a unit is taken to be in CLIF's.
with units as (
    select distinct
        variables.item,
        units.spelling
    from {{ variable_rows('labs') }} as variables
    inner join {{ ref('clif_lab_units') }} as units on variables.source_unit = units.source_unit
    where variables.source_table = 'labs'
),

results as (
    select
        *,
        {{ assay_limit('lab_value') }} as assay_limit
    from {{ ref('stg_clif_labs') }}
    where coalesce(lab_specimen_category, '') not in ('urine', 'csf')
),

-- A result beyond the assay's range has the limit as its value.
events as (
    select
        results.hospitalization_id as hadm_id,
        results.lab_collect_dttm as charttime,
        results.lab_result_dttm,
        results.lab_category as item,
        case
            when results.reference_unit is null or units.spelling is not null
                then coalesce(results.assay_limit, results.lab_value_numeric)
        end as raw,
        case when results.assay_limit is not null then {{ comparator_in('results.lab_value') }} end as comparator,
        '' as qualifier
    from results
    left join units on results.lab_category = units.item and results.reference_unit = units.spelling
),

converted as (
    {{ variable_readings('labs', 'events') }}
)

select
    hadm_id,
    variable,
    charttime,
    greatest(charttime, lab_result_dttm) as recorded_at,
    value,
    comparator,
    case when value between low and high then {{ beyond_limit('value', 'comparator') }} end as reading
from converted
where charttime is not null
