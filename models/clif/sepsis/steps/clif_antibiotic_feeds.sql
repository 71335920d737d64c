-- Whether the hospital of each hospitalization exports antibiotics. With only other drugs it cannot show sepsis.
with exporting as (
    select distinct feeds.hospital
    from {{ ref('clif_antibiotics_given') }} as doses
    inner join {{ ref('clif_feeds') }} as feeds on doses.hadm_id = feeds.hadm_id
)

select
    feeds.hadm_id,
    exporting.hospital is not null as has_antibiotics
from {{ ref('clif_feeds') }} as feeds
left join exporting on feeds.hospital = exporting.hospital
