-- Written by `make generate` from models/mimiciv/organfailure/kdigo_creatinine.sql. Edit that, not this.
-- Each creatinine in mg/dL from a week before a stay to its end, with the two baselines that staging needs
-- (KDIGO 2012). A stay without any keeps one empty row.
with creatinines as (
    select
        stays.hadm_id,
        stays.stay_id,
        results.charttime,
        -- The mean of the results at one time. Both lines give it, and differ at most in the last binary digit: the
        -- first is mimic-code's, and the second adds decimals, so that the order of three or more cannot matter.
        case
            when count(results.creatinine) <= 2 then avg(results.creatinine)
            else {{ exact_mean('results.creatinine') }}
        end as creat
    from {{ ref('clif_stays') }} as stays
    inner join {{ ref('clif_stay_ends') }} as ends on stays.stay_id = ends.stay_id
    left join {{ ref('clif_creatinine_results') }} as results
        on
            stays.subject_id = results.subject_id
            and results.charttime between stays.intime - interval '7' day and ends.endtime
    group by stays.hadm_id, stays.stay_id, results.charttime
),

baselines as (
    select
        *,
        -- The lowest of the 48 hours before this result: with the far end, without the result itself, or else NULL.
        min(creat) over (
            partition by stay_id order by charttime
            range between interval '{{ 48 * 3600 }}' second preceding and interval '1' second preceding
        ) as creat_low_past_48hr,
        -- The same for 7 days.
        min(creat) over (
            partition by stay_id order by charttime
            range between interval '{{ 7 * 24 * 3600 }}' second preceding and interval '1' second preceding
        ) as creat_low_past_7day
    from creatinines
)

select * from baselines
