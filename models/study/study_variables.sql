-- Where each variable comes from in each database: the seed `variables`, and the user's own rows.
with sources as (
    select distinct source from {{ ref('study_bounds') }}
)

select
    items.*,
    case when sources.source is null then 0 else 1 end as is_built
from {{ variable_rows() }} as items
left join sources on items.source = sources.source
