-- Each score and prediction that APACHE recorded for a stay, in the chosen version (IVa by default).
with results as (
    select * from {{ ref('stg_eicu_apachepatientresult') }}
    where apacheversion = '{{ option("apache_version") }}'
),

-- The most that each can be: the score's range, a probability, or a year of days.
measures as (
    select limits.* from (
        values
        ('apachescore', 299),
        ('acutephysiologyscore', 252),
        ('predictedicumortality', 1),
        ('predictedhospitalmortality', 1),
        ('predictediculos', 365),
        ('predictedhospitallos', 365),
        ('predventdays', 365)
    ) as limits (measure, at_most)
),

cells as (
    select
        results.patientunitstayid,
        results.apacheversion,
        measures.measure,
        measures.at_most,
        position(measures.measure in results.unreadable) > 0 as is_unreadable,
        case measures.measure
            when 'apachescore' then results.apachescore
            when 'acutephysiologyscore' then results.acutephysiologyscore
            when 'predictedicumortality' then results.predictedicumortality
            when 'predictedhospitalmortality' then results.predictedhospitalmortality
            when 'predictediculos' then results.predictediculos
            when 'predictedhospitallos' then results.predictedhospitallos
            when 'predventdays' then results.predventdays
        end as number
    from results
    cross join measures
)

select
    patientunitstayid,
    apacheversion,
    measure,
    case when number between 0 and at_most then number end as value,
    case
        when is_unreadable then 'unreadable'
        -- APACHE writes -1 for "missing". A score of 0 is real.
        when number <> -1 and number not between 0 and at_most then 'outside the valid range'
    end as rejection
from cells
