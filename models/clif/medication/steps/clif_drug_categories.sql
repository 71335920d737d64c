-- The drug of each `med_category` that is read, with the unit of its dose and, if it is vasoactive, its highest.
select
    drug as med_category,
    drug,
    unit,
    at_most
from {{ ref('dose_limits') }}
union all
select
    'angiotensin' as med_category,
    drug,
    unit,
    at_most
from {{ ref('dose_limits') }}
where drug = 'angiotensin_ii'
union all
select
    listed.med_category,
    listed.drug,
    listed.unit,
    null as at_most
from (
    select
        drugs.drug,
        drugs.unit,
        {{ each_part('drugs.clif_category', ' ') }} as med_category
    from {{ ref('drugs') }} as drugs
) as listed
