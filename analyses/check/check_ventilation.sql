-- The episodes do not read APACHE's first-day flags, so the two can be compared.
{{ config(enabled=input_of('eicu') != '') }}

with first_day as (
    select
        patientunitstayid,
        max(case when ventilation_status = 'InvasiveVent' then 1 else 0 end) as intubated,
        max(case when ventilation_status in ('InvasiveVent', 'NonInvasiveVent') then 1 else 0 end) as ventilated
    from {{ ref('eicu_ventilation') }}
    where endoffset > 0 and startoffset <= 24 * 60
    group by patientunitstayid
),

pairs as (
    {% for support, flag in [('intubated', 'oobintubday1'), ('ventilated', 'oobventday1')] %}
    select
        '{{ support }}' as support,
        apache.{{ flag }} as by_apache,
        coalesce(first_day.{{ support }}, 0) as by_episodes
    from {{ ref('stg_eicu_apachepredvar') }} as apache
    left join first_day on apache.patientunitstayid = first_day.patientunitstayid
    {{ 'union all' if not loop.last }}
    {% endfor %}
)

select
    support,
    count(*) filter (where by_apache = 1 and by_episodes = 1) as in_both,
    count(*) filter (where by_apache = 1 and by_episodes = 0) as apache_only,
    count(*) filter (where by_apache = 0 and by_episodes = 1) as episodes_only,
    count(*) filter (where by_apache = 0 and by_episodes = 0) as in_neither
from pairs
group by support
order by support
