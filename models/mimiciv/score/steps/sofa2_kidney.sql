-- SOFA-2's kidney on each day that has data. A urine rate runs from the last record that is at least its hours old.
{% set rules = sofa2_rules() %}

with records as (
    select
        entries.stay_id,
        entries.starttime as charttime,
        {{ exact_sum('entries.volume') }} as volume
    from {{ ref('fluid_entries') }} as entries
    inner join {{ ref('stg_icustays') }} as stays
        on entries.stay_id = stays.stay_id and entries.starttime between stays.intime and stays.outtime
    where entries.measure = 'urine'
    group by entries.stay_id, entries.starttime
),

collected as (
    select
        records.stay_id,
        records.charttime,
        {{ exact_sum('records.volume', over='partition by records.stay_id order by records.charttime') }} as so_far,
        case
            when {{ within_plausible_limits('weight', as_compared('weights.weight_admit')) }} then weights.weight_admit
            when {{ within_plausible_limits('weight', as_compared('weights.weight')) }} then weights.weight
        end as weight
    from records
    inner join {{ ref('first_day_weight') }} as weights on records.stay_id = weights.stay_id
),

urine_rates as (
    select
        stay_id,
        {% for hours in rules.urine_hours %}
        {{ urine_rate_since(hours) }} as urine_{{ hours }}h,
        {% endfor %}
        charttime
    from collected
),

urine as (
    select
        stay_id,
        icu_day,
        min(urine_6h) as urine_6h,
        min(urine_12h) as urine_12h,
        min(urine_24h) as urine_24h
    from ({{ on_icu_days('urine_rates', ['urine_6h', 'urine_12h', 'urine_24h']) }}) as rates
    group by stay_id, icu_day
),

serum as (
    select
        stay_id,
        icu_day,
        max(creatinine) as creatinine,
        max(potassium) as potassium,
        min(bicarbonate) as bicarbonate
    from ({{ sofa2_results(ref('chemistry'), ['creatinine', 'potassium', 'bicarbonate']) }}) as results
    group by stay_id, icu_day
),

arterial as (
    {{ arterial_gases(ref('bg')) }}
),

acidity as (
    select
        stay_id,
        icu_day,
        min(ph) as ph
    from ({{ sofa2_results('arterial', ['ph']) }}) as results
    group by stay_id, icu_day
),

measured as (
    select *  -- noqa: RF02
    from urine
    full outer join serum using (stay_id, icu_day)
    left join acidity using (stay_id, icu_day)
),

dialysis_spans as (
    select
        treatments.stay_id,
        case when treatments.therapy = 'chronic' then stays.intime else treatments.starttime end as starttime,
        case treatments.therapy
            when 'chronic' then stays.outtime
            when 'intermittent' then {{ add_hours('treatments.endtime', option('sofa2_dialysis_hold_hours')) }}
            else treatments.endtime
        end as endtime
    from {{ ref('dialysis_treatments') }} as treatments
    inner join {{ ref('stg_icustays') }} as stays on treatments.stay_id = stays.stay_id
),

dialysis_times as (
    select
        stay_id,
        starttime as charttime
    from {{ ref('dialysis_treatments') }}
    where starttime = endtime
),

dialysed_over as (
    {{ over_icu_days('dialysis_spans') }}
),

dialysed_on as (
    {{ on_icu_days('dialysis_times', []) }}
)

{{ worst_by_day({
    'measured': 'case when ' ~ meets_dialysis_criteria() ~ ' then ' ~ rules.organ_support_points
        ~ ' else ' ~ compared_points(sofa2_bands().kidney) ~ ' end',
    'dialysed_over': rules.organ_support_points,
    'dialysed_on': rules.organ_support_points,
}) }}
