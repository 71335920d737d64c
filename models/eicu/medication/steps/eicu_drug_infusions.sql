-- The infusions of the seed drugs, from point readings of their rates, with the amount that ran in.

-- Each different `wording` that names a `drug`, with the `rejection` of a flush, an epidural and the like.
with named as (
    {{ drugs_named_in(ref('stg_eicu_infusiondrug'), 'drugname') }}
),

-- The unit is in the brackets that end the name.
labelled as (
    select
        *,
        lower({{ captured('wording', '[(]([^()]*)[)] *$') }}) as unit
    from named
),

units as (
    select
        *,
        -- A rate in mL says nothing of the dose, and these labels are known to be false.
        case
            when drug in ('propofol', 'bivalirudin') and unit = 'mg/kg/min' then null
            when drug in ('dexmedetomidine', 'pantoprazole') and unit = 'mg/kg/hr' then null
            when drug in ('pantoprazole', 'esomeprazole') and unit = 'mg/min' then null
            when drug = 'fentanyl' and unit = 'mcg/kg/min' then null
            else {{ captured('unit', '^(mcg|mg|g|units)(?:/kg)?/(?:min|hr)$') }}
        end as amount_unit,
        unit like '%/kg/%' as is_per_kg,
        case when unit like '%/min' then 60 else 1 end as times_an_hour
    from labelled
),

readings as (
    select
        charted.patientunitstayid as stay_id,
        units.drug,
        {{ at_offset('charted.infusionoffset') }} as charttime,
        {{ charted_rate() }} * units.times_an_hour as rate,
        units.amount_unit,
        units.is_per_kg,
        case when {{ is_plausible_weight('charted.patientweight') }} then charted.patientweight end as own_weight,
        units.rejection
    from {{ ref('stg_eicu_infusiondrug') }} as charted
    inner join units on charted.drugname = units.wording
),

-- A weight has a row for each calendar day that it touches, only to make the join fast.
weights as (
    select
        *,
        {{ each_day('starttime', 'endtime') }} as calendar_day
    from {{ ref('eicu_common_weight_durations') }}
    where weight > 0
),

-- As for vasopressors, the weight is the row's own, or else the patient's at that time.
weighed as (
    select
        readings.*,
        case
            when readings.amount_unit is null or readings.rate = 0 then null
            when readings.is_per_kg then readings.rate * coalesce(readings.own_weight, weights.weight)
            else readings.rate
        end as hourly_amount
    from readings
    left join weights
        on
            readings.stay_id = weights.stay_id
            and {{ day_of('readings.charttime') }} = weights.calendar_day
            and readings.charttime >= weights.starttime
            and readings.charttime < weights.endtime
),

-- An infusion runs on through a transfer, so the stays of a hospital stay share the clock of one of them.
clocks as (
    select
        *,
        min(stay_id) over (partition by from_stay_id) as clock_id
    from {{ ref('eicu_stay_moves') }}
),

timed as (
    select
        weighed.*,
        clocks.clock_id,
        clocks.minutes * interval '1' minute as shift
    from weighed
    inner join clocks on weighed.stay_id = clocks.from_stay_id and clocks.stay_id = clocks.clock_id
),

-- Of a drug's readings at one time, the last in this order counts: a running one, and of those the highest dose.
ordered as (
    select
        *,
        lead(charttime + shift) over (
            partition by clock_id, drug, rejection
            order by
                charttime + shift nulls first, coalesce(rate > 0, false), hourly_amount nulls first,
                amount_unit nulls first, stay_id
        ) as next_time
    from timed
),

held as (
    select
        ordered.*,
        -- A reading holds until the drug's next, for at most 4 hours, and not past discharge from the unit.
        least(
            ordered.next_time - ordered.shift,
            ordered.charttime + interval '4' hour,
            case when stays.outtime > ordered.charttime then stays.outtime end
        ) as endtime
    from ordered
    inner join {{ ref('eicu_stays') }} as stays on ordered.stay_id = stays.stay_id
)

select
    stay_id,
    drug,
    charttime as starttime,
    endtime,
    hourly_amount * {{ elapsed('hour', 'charttime', 'endtime') }} as amount,
    amount_unit,
    case
        when rejection is not null then rejection
        when not coalesce(rate > 0, false) then 'no rate above 0'
        when endtime = charttime then 'repeat'
    end as rejection
from held
