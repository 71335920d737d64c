-- Each patient's death. An organ donor can be discharged as dead twice, and the first time counts.
with expired as (
    select
        *,
        row_number() over (
            partition by subject_id order by coalesce(dischtime, admittime) nulls last, hadm_id
        ) as nth
    from {{ ref('clif_admissions') }}
    where discharge_category = 'expired'
),

recorded as (
    select
        subject_id,
        death_dttm,
        {{ site_time('death_dttm') }} as local_time
    from {{ ref('clif_patients') }}
),

-- Midnight, at the site or in UTC, stands for an unknown time of that day.
dated as (
    select
        *,
        case
            when local_time = date_trunc('day', local_time) then local_time
            when death_dttm = date_trunc('day', death_dttm) then death_dttm
        end as bare_date
    from recorded
),

deaths as (
    select
        dated.*,
        expired.hadm_id,
        expired.dischtime,
        -- The last second of that day at the site, in UTC.
        dated.death_dttm
        + ({{ elapsed('second', 'dated.local_time', 'dated.bare_date') }} + 86399) * interval '1' second as day_end
    from dated
    left join expired on dated.subject_id = expired.subject_id and expired.nth = 1
    where dated.death_dttm is not null or expired.hadm_id is not null
),

timed as (
    select
        *,
        case
            -- The discharge tells the time of day. It may follow the death by some hours.
            when dischtime <= day_end + interval '12' hour then dischtime
            when bare_date is not null then day_end
            -- A discharge can be only a date too. A time over a day later is that of a second death.
            when death_dttm > dischtime + interval '24' hour then dischtime
            else coalesce(death_dttm, dischtime)
        end as death_time
    from deaths
)

select
    subject_id,
    hadm_id,
    death_time,
    cast(least(bare_date, {{ site_time('death_time') }}) as date) as death_date
from timed
