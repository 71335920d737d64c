-- Each reading of a vasoactive drug, with its `rate` as charted and its `dose` in mcg/kg/min, or for vasopressin in
-- units/hour. The dose is NULL for a rate in mL or without a unit, and without the weight that it needs.

-- The rows whose name is in the seed eicu_infusion_names, once for each drug that it holds, which is the `measure`.
with charted as (
    {{ labelled_rows(
        ref('stg_eicu_infusiondrug'), 'drugname', ref('eicu_infusion_names'), ['pivoted_infusion', 'vasoactive']
    ) }}
),

parsed as (
    select
        patientunitstayid as stay_id,
        {{ at_offset('infusionoffset') }} as charttime,
        drugname,
        measure as drug,
        -- NULL unless `drugrate` is a plain number without a sign.
        {{ charted_rate() }} as rate,
        -- The unit is in the brackets that end the name.
        lower({{ captured('drugname', '[(]([^()]*)[)] *$') }}) as unit,
        -- The row's own weight, if it is above 20 and at most 300 kg.
        case when {{ is_plausible_weight('patientweight') }} then patientweight end as own_weight
    from charted
),

-- The seed dose_limits names the vasoactive drugs, each with its unit and its highest believable dose.
readings as (
    select
        parsed.stay_id,
        parsed.charttime,
        parsed.drugname,
        parsed.drug,
        parsed.rate,
        parsed.own_weight,
        limits.at_most,
        units.divide_by_weight,
        parsed.rate * units.multiply_by / units.divide_by as scaled_rate
    from parsed
    inner join {{ ref('dose_limits') }} as limits on parsed.drug = limits.drug
    left join {{ ref('eicu_rate_units') }} as units on parsed.unit = units.charted_in and limits.unit = units.unit
),

-- A weight has a row for each calendar day that it touches, only to make the join fast.
weights as (
    select
        *,
        {{ each_day('starttime', 'endtime') }} as calendar_day
    from {{ ref('eicu_common_weight_durations') }}
    where weight > 0
),

doses as (
    select
        readings.*,
        -- A rate that is not per kg is divided by the row's own weight, or else by the patient's.
        readings.scaled_rate / case
            when readings.divide_by_weight = 1 then coalesce(readings.own_weight, weights.weight)
            else 1
        end as dose
    from readings
    -- A reading at the very time of a new weight has the new one.
    left join weights
        on
            readings.stay_id = weights.stay_id
            and {{ day_of('readings.charttime') }} = weights.calendar_day
            and readings.charttime >= weights.starttime
            and readings.charttime < weights.endtime
)

select * from doses
