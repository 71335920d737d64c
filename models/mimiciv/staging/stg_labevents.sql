{% set itemids = variable_items('labevents', ref('lab_items')) %}
{% set denial = '(?:^|[^a-z])(no|not|non|without|verify)[ -]?(?:visibly |visible |gross |grossly )?ha?emoly' %}

-- The comments are long, so only what they say of the result is kept.
with results as (
    select
        labevents.*,
        {{ assay_limit('labevents.value') }} as limit_in_value,
        {{ assay_limit('labevents.comments') }} as limit_in_comments
    from {{ read_source('mimiciv_hosp', 'labevents', itemids) }} as labevents
    where labevents.itemid in ({{ itemids }})
),

limits as (
    select
        *,
        coalesce(limit_in_value, limit_in_comments) as stated_limit,
        case
            -- Some rows have the limit itself as their number. Any other number outranks the text.
            when abs(valuenum - coalesce(limit_in_value, limit_in_comments)) > 0.0002 then null
            when limit_in_value is not null then {{ comparator_in('value') }}
            when limit_in_comments is not null then {{ comparator_in('comments') }}
        end as comparator
    from results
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
    comparator,
    case when comparator is not null then stated_limit end as assay_limit,
    case when comparator is not null then {{ beyond_limit('stated_limit', 'comparator') }} end as beyond_limit,
    case
        when {{ contains_any('comments', ['hemoly', 'haemoly']) }}
            then {{ captured('lower(comments)', denial) }} is null
        else false
    end as is_haemolysed
from limits
