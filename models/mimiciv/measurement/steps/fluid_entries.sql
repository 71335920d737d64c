-- Every volume of the fluid balance, in mL. Only an infusion has a length. Bladder irrigation appears as the urine in
-- each return, and as an instillation that adds nothing. Items are in the seeds input_, output_ and chart_items.
{% set bolus_end = add_minutes('inputs.starttime', fluid_rules().bolus_minutes) %}

with dialysis as (
    {{ chart_readings('fluid_balance') }}
),

charted as (
    select
        inputs.stay_id,
        coalesce(items.concept, {{ intake_kind('inputs.ordercategoryname') }}) as measure,
        inputs.starttime,
        case
            when inputs.endtime > {{ bolus_end }} and items.concept is null then inputs.endtime
            else inputs.starttime
        end as endtime,
        inputs.amount * {{ millilitres_in('inputs.amountuom') }} as volume
    from {{ ref('stg_inputevents') }} as inputs
    left join {{ ref('input_items') }} as items
        on inputs.itemid = items.itemid and items.concept in ('irrigant_in', 'not_intake')
    union all
    select
        outputs.stay_id,
        coalesce(items.measure, 'drain') as measure,
        outputs.charttime as starttime,
        outputs.charttime as endtime,
        outputs.value as volume
    from {{ ref('stg_outputevents') }} as outputs
    left join {{ ref('output_items') }} as items
        on outputs.itemid = items.itemid and items.concept in ('urine_output', 'fluid_balance')
    union all
    select
        stay_id,
        measure,
        charttime as starttime,
        charttime as endtime,
        reading as volume
    from dialysis
),

judged as (
    select
        *,
        starttime as charttime,
        (volume < 0 and measure <> 'dialysis')
        or {{ as_compared('least(abs(volume), 1e9)') }} > {{ option('fluid_max_row_ml') }} as is_rejected
    from charted
    where measure not in ('not_intake', 'not_counted') and volume is not null and starttime is not null
),

believed as (
    select * from judged
    where not is_rejected
),

netted as (
    {{ net_irrigation('believed') }}
)

select
    stay_id,
    case when is_rejected then 'rejected' else measure end as measure,
    starttime,
    case when is_rejected then starttime else endtime end as endtime,
    case when is_rejected then 0 else volume end as volume,
    measure = 'irrigant_in' and not is_rejected as is_irrigation
from judged
where measure <> 'irrigant_out' or is_rejected
union all
select
    stay_id,
    'urine' as measure,
    charttime as starttime,
    charttime as endtime,
    volume,
    true as is_irrigation
from netted
