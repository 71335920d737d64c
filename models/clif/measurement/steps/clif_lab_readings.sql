-- Results of blood tests, at the time of collection. Categories, units and ranges are in the seed `variables`, and
-- other units in `clif_lab_conversions`. A result that states no unit is taken to be in CLIF's.
with tests as (
    select distinct
        item as lab_category,
        source_unit
    from {{ ref('variables') }}
    where {{ adapter.quote('table') }} = 'labs'
),

units as (
    select
        lab_category,
        source_unit,
        {{ as_double(1) }} as per_clif_unit
    from tests
    union all
    select
        lab_category,
        'none' as source_unit,
        1 as per_clif_unit
    from tests
    union all
    select
        lab_category,
        source_unit,
        per_clif_unit
    from {{ ref('clif_lab_conversions') }}
),

spellings as (
    select
        units.lab_category,
        spelled.spelling,
        units.per_clif_unit
    from units
    inner join {{ ref('clif_lab_units') }} as spelled on units.source_unit = spelled.source_unit
),

-- A specimen that is named must be blood, or of an unknown kind.
other_specimens as (
    select specimen
    from (select distinct lab_specimen_category as specimen from {{ ref('stg_clif_labs') }}) as named
    where
        {{ matches('specimen', "'urin|csf|spinal'") }}
        or not {{ matches('specimen', "'blood|bld|plasma|serum|arterial|venous|capillary'") }}
        and specimen not in ('unknown', 'missing', 'n/a', 'na', 'nan', 'none', 'null')
),

-- A test that only the user's own variables read is taken as it stands.
results as (
    select
        labs.*,
        {{ assay_limit('labs.lab_value') }} as assay_limit,
        coalesce(spellings.per_clif_unit, 1) as per_clif_unit,
        case
            when tests.lab_category is null then null
            when other_specimens.specimen is not null then 'not blood'
            when spellings.spelling is null then 'unknown unit'
        end as rejection
    from {{ ref('stg_clif_labs') }} as labs
    left join tests on labs.lab_category = tests.lab_category
    left join spellings
        on labs.lab_category = spellings.lab_category and coalesce(labs.reference_unit, 'none') = spellings.spelling
    left join other_specimens on labs.lab_specimen_category = other_specimens.specimen
),

-- A result beyond the assay's range has the limit as its value. Without a time of collection, the result's stands in.
events as (
    select
        hospitalization_id as hadm_id,
        coalesce(lab_collect_dttm, lab_result_dttm) as charttime,
        lab_result_dttm,
        lab_category as item,
        case
            when rejection is not null then null
            when per_clif_unit = 1 then coalesce(assay_limit, lab_value_numeric)
            else {{ as_double(rounded('coalesce(assay_limit, lab_value_numeric) / per_clif_unit', 4)) }}
        end as raw,
        case when assay_limit is not null then {{ comparator_in('lab_value') }} end as comparator,
        reference_unit as qualifier,
        rejection
    from results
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
    case when value between low and high then {{ beyond_limit('value', 'comparator') }} end as reading,
    item,
    priority,
    rejection
from converted
where charttime is not null
