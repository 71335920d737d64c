with results as (
    select
        lab.*,
        case when lab.labresult is null then {{ assay_limit('lab.labresulttext') }} end as assay_limit
    from {{ read_source('eicu_crd', 'lab') }} as lab
    where
        lab.labname in (
            select items.labname from {{ ref('eicu_lab_items') }} as items
            union all
            {{ variable_items('lab') }}
        )
),

limits as (
    select
        *,
        case when assay_limit is not null then {{ comparator_in('labresulttext') }} end as comparator
    from results
)

select
    patientunitstayid,
    labresultoffset,
    labresultrevisedoffset,
    labname,
    labresult as valuenum,
    -- A result that is stored only as text: 126, 50% or <5.
    case
        when labresult is null
            then coalesce(
                {{ number_in('labresulttext', '^ *(-?[0-9]{0,15}[.]?[0-9]{1,15}) *%? *$') }},
                {{ beyond_limit('assay_limit', 'comparator') }}
            )
    end as number_in_text,
    labresult is null and position('%' in labresulttext) > 0 as is_percentage_in_text,
    comparator,
    assay_limit,
    -- A converter that expects no quotes keeps those around a unit that holds one.
    replace(lower(labmeasurenameinterface), '"', '') as unit
from limits
