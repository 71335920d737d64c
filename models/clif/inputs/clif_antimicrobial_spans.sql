-- The local date of each dose of an antibiotic. One without a route does not count as parenteral.
select distinct
    hadm_id,
    antibiotic as agent,
    coalesce(is_parenteral, false) as is_parenteral,
    {{ day_of(site_time('given_at')) }} as first_day,
    {{ day_of(site_time('given_at')) }} as last_day
from {{ ref('clif_antibiotics_given') }}
