-- How many listed diagnoses of ICU stays have no row of their own in `study.diagnoses`, and why.
with listed as (
    select
        source,
        coalesce(rejection, 'repeated') as reason,
        count(*) as listed_rows
    from {{ ref('listed_diagnoses') }}
    group by source, coalesce(rejection, 'repeated')
),

-- Those that are neither rejected nor kept were merged into an earlier one.
kept as (
    select
        source,
        count(*) as kept_rows
    from {{ ref('study_diagnoses') }}
    group by source
)

select
    listed.source,
    'diagnosis' as name,
    listed.reason,
    listed.listed_rows - coalesce(kept.kept_rows, 0) as rejected_rows
from listed
left join kept on listed.source = kept.source and listed.reason = 'repeated'
where listed.listed_rows > coalesce(kept.kept_rows, 0)
