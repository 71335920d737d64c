-- How many rows of each drug were left out of study.drugs, and why. A row counts under the first reason that it meets.
-- An order that gives way to the doses given counts once for each stay that it would have gone to.
with rejected as (
    select
        source,
        drug,
        rejection
    from {{ ref('drug_entries') }}
    union all
    select
        source,
        drug,
        rejection
    from {{ ref('stay_drugs') }}
)

select
    source,
    drug as name,
    rejection as reason,
    count(*) as rejected_rows
from rejected
where rejection is not null
group by source, drug, rejection
