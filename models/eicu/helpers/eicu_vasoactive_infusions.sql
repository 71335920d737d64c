-- When each vasoactive drug ran, from point readings. `vaso_rate` is in the drug's unit on MIMIC-IV, or NULL for
-- "given, dose unknown": a rate in mL or without a unit, a missing weight, or a dose beyond belief.
with charted as (
    {{ labelled_rows(
        ref('stg_eicu_infusiondrug'), 'drugname', ref('eicu_infusion_names'), ['pivoted_infusion', 'vasoactive']
    ) }}
),

readings as (
    select
        patientunitstayid as stay_id,
        {{ at_offset('infusionoffset') }} as charttime,
        measure as drug,
        {{ number_in('drugrate', '^ *([0-9]*[.]?[0-9]+)[.]? *$') }} as rate,
        lower({{ captured('drugname', '[(]([^()]*)[)] *$') }}) as unit,
        case when {{ is_plausible_weight('patientweight') }} then patientweight end as own_weight
    from charted
),

doses as (
    select
        readings.*,
        limits.at_most,
        readings.rate * units.multiply_by / units.divide_by
        / case when units.divide_by_weight = 1 then coalesce(readings.own_weight, weights.weight) else 1 end as dose
    from readings
    inner join {{ ref('dose_limits') }} as limits on readings.drug = limits.drug
    left join {{ ref('eicu_rate_units') }} as units on readings.unit = units.charted_in and limits.unit = units.unit
    {{ join_weight(ref('eicu_weight_durations'), 'readings', boundary='new') }}
),

-- A drug has stopped only if every reading of it at that time is 0. Of several doses the highest counts.
states as (
    select
        stay_id,
        drug,
        charttime,
        bool_or(rate is null or rate > 0) as is_running,
        -- Rounding undoes the division, which would put 6.86 mcg/min at 68.6 kg just above SOFA's limit of 0.1.
        {{ as_double(rounded('max(case when dose > 0 and dose <= at_most then dose end)', 9)) }} as vaso_rate,
        lead(charttime) over (partition by stay_id, drug order by charttime) as next_time
    from doses
    group by stay_id, drug, charttime
)

select
    states.stay_id,
    states.drug,
    states.charttime as starttime,
    least(
        states.next_time, {{ add_hours('states.charttime', eicu_infusion_rules().hold_hours) }}, stays.outtime
    ) as endtime,
    states.vaso_rate
from states
inner join {{ ref('eicu_stays') }} as stays on states.stay_id = stays.stay_id
where states.is_running and states.charttime < stays.outtime
