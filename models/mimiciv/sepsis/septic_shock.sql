-- Whether each Sepsis-3 event came with sustained vasopressors and a high lactate (Singer 2016), and when.
with results as (
    {{ lab_readings('septic_shock') }}
),

lactates as (
    select
        sepsis.stay_id,
        sepsis.suspected_infection_time as suspicion,
        results.charttime,
        max(results.reading) as lactate
    from {{ ref('sepsis3') }} as sepsis
    inner join results on sepsis.subject_id = results.subject_id
    where results.reading is not null
    group by sepsis.stay_id, sepsis.suspected_infection_time, results.charttime
),

vasopressors as (
    {{ infusion_runs(shock_vasopressors()) }}
),

runs as (
    select distinct
        stay_id,
        run_start,
        run_end
    from vasopressors
    where {{ is_sustained() }}
),

pairs as (
    select
        lactates.*,
        runs.run_start,
        greatest(runs.run_start, lactates.charttime) as pair_time
    from lactates
    inner join runs
        on
            lactates.stay_id = runs.stay_id
            and lactates.charttime >= {{ add_hours('runs.run_start', -option('shock_lactate_lookback_hours')) }}
            and lactates.charttime <= runs.run_end
            and lactates.suspicion < runs.run_end
    where {{ as_compared('lactates.lactate') }} > {{ option('shock_lactate_threshold') }}
),

ranked as (
    select
        *,
        row_number() over (partition by stay_id order by pair_time, run_start, charttime) as nth
    from pairs
    where {{ in_shock_window('pair_time', 'suspicion') }}
),

measured as (
    select distinct stay_id from lactates
    where {{ in_shock_window('charttime', 'suspicion') }}
)

select
    sepsis.subject_id,
    stays.hadm_id,
    sepsis.stay_id,
    greatest(sepsis.suspected_infection_time, sepsis.sofa_time) as sepsis_time,
    case when ranked.nth = 1 then 1 else 0 end as septic_shock,
    case
        when ranked.nth = 1 then greatest(ranked.pair_time, sepsis.suspected_infection_time, sepsis.sofa_time)
    end as shock_time,
    ranked.run_start as vasopressor_time,
    ranked.charttime as lactate_time,
    ranked.lactate,
    case when ranked.nth = 1 or measured.stay_id is not null then 1 else 0 end as lactate_measured
from {{ ref('sepsis3') }} as sepsis
inner join {{ ref('stg_icustays') }} as stays on sepsis.stay_id = stays.stay_id
left join ranked on sepsis.stay_id = ranked.stay_id and ranked.nth = 1
left join measured on sepsis.stay_id = measured.stay_id
