-- One row for each ICD code of a stay, and for each diagnosis that has only a text.
with kept as (
    select
        *,
        case when icd_code is null then description end as uncoded_text
    from {{ ref('listed_diagnoses') }}
    where rejection is null
),

-- Of repeats, the first gives the hour and the text. The rank is the highest that any of them had.
-- Of texts at one time the shortest is the most general, and a hash breaks ties alike under any collation.
repeats as (
    select
        *,
        min(rank) over (partition by source, stay_id, icd_version, icd_code, uncoded_text) as highest_rank,
        row_number() over (
            partition by source, stay_id, icd_version, icd_code, uncoded_text
            order by hour asc nulls last, rank asc nulls last, length(description) asc nulls last, md5(description) asc
        ) as nth
    from kept
)

select
    source,
    stay_id,
    icd_version,
    icd_code,
    description,
    highest_rank as rank,
    hour
from repeats
where nth = 1
