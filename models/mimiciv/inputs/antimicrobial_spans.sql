-- The dates of each antibiotic order, with its agent: the first word of its name. An order without a stop has one date.
with orders as (
    select
        *,
        {{ captured('lower(trim(antibiotic))', '^(?:[*]nf[*] +)?([^ (]*)') }} as first_word
    from {{ ref('antibiotic') }}
)

select distinct
    hadm_id,
    -- Co-trimoxazole is spelt in several ways.
    case when first_word like 'sulfameth%' then 'sulfamethoxazole' else coalesce(first_word, '') end as agent,
    coalesce(upper(route) = 'IM' or upper(route) like 'IV%', false) as is_parenteral,
    {{ day_of('starttime') }} as first_day,
    {{ day_of('coalesce(stoptime, starttime)') }} as last_day
from orders
where hadm_id is not null and starttime is not null
