select
    lab.patientunitstayid,
    lab.labresultoffset,
    lab.labresultrevisedoffset,
    lab.labname,
    lab.labresult as valuenum,
    -- A result that is stored only as text: 126, 50% or <5.
    case
        when lab.labresult is null
            then coalesce(
                {{ number_in('lab.labresulttext', '^ *(-?[0-9]{0,15}[.]?[0-9]{1,15}) *%? *$') }},
                {{ beyond_assay_limit('lab.labresulttext') }}
            )
    end as number_in_text
from {{ read_source('eicu_crd', 'lab') }} as lab
where lab.labname in (select items.labname from {{ ref('eicu_lab_items') }} as items)
