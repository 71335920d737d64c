-- Events without a value that bear on the hourly urine and kidney signs, with when each was recorded.
with unbelieved as (
    select
        stay_id,
        charttime,
        recorded_at,
        -- Copied by `make generate` from study_marks, step unbelieved: mark.
        case
            when rejection in ('negative', 'implausible', 'not measured') then 'unknown_urine'
            else 'irrigation'
        end as mark
        -- End of the copy.
    from {{ ref('eicu_common_judged_urine') }}
    where not coalesce(was_believable, false)
),

marks as (
    select * from unbelieved
    union distinct
    select
        stay_id,
        charttime,
        recorded_at,
        'dialysis' as mark
    from {{ ref('eicu_dialysis_signs') }}
    union distinct
    select
        stay_id,
        greatest(recorded_at, {{ unit_admission() }}) as charttime,
        greatest(recorded_at, {{ unit_admission() }}) as recorded_at,
        'chronic_dialysis' as mark
    from {{ ref('eicu_chronic_dialysis') }}
    where recorded_at is not null
)

select * from marks
where charttime is not null
