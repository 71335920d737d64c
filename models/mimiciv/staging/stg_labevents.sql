{% set itemids = itemids_in(ref('lab_items')) %}
{% set denial = '(?:^|[^a-z])(no|not|non|without|verify)[ -]?(?:visibly |visible |gross |grossly )?ha?emoly' %}

-- The comments are long, so only what they say of the result is kept.
with results as (
    select
        labevents.*,
        coalesce(
            {{ beyond_assay_limit('labevents.value') }},
            {{ beyond_assay_limit('labevents.comments') }}
        ) as beyond_limit
    from {{ read_source('mimiciv_hosp', 'labevents', itemids) }} as labevents
    where labevents.itemid in ({{ itemids }})
)

select
    subject_id,
    hadm_id,
    specimen_id,
    itemid,
    charttime,
    storetime,
    value,
    valuenum,
    -- Some rows have the limit itself as their number. Any other number outranks the text.
    case when valuenum is null or abs(valuenum - beyond_limit) < 0.0002 then beyond_limit end as beyond_limit,
    case
        when {{ contains_any('comments', ['hemoly', 'haemoly']) }}
            then {{ captured('lower(comments)', denial) }} is null
        else false
    end as is_haemolysed
from results
