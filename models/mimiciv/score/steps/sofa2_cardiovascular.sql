-- SOFA-2's circulation on each day that has data. Only sustained infusions count, and drugs combine only while they
-- run together. Rates are taken as they were set on the pump.
{% set bands, rules = sofa2_bands(), sofa2_rules() %}
{% set is_dose_drug = 'drug in (' ~ literals(rules.dose_drugs) ~ ')' %}

with runs as (
    {{ infusion_runs(vasoactive_drugs() + ['isoproterenol'], within='stay_id, drug') }}
),

sustained as (
    select * from runs
    where {{ is_sustained() }}
),

{{ infusion_segments('sustained') }},

rates as (
    select
        stay_id,
        segment,
        {{ exact_sum('case when ' ~ is_dose_drug ~ ' then vaso_rate end') }} as summed_dose,
        {{ exact_sum("case when drug = 'dopamine' then vaso_rate end") }} as dopamine,
        bool_or(not {{ is_dose_drug }}) as has_other,
        count(distinct drug) as drugs_running
    from running
    group by stay_id, segment
),

doses as (
    select
        *,
        case
            when summed_dose > 0
                then greatest({{ rounded('summed_dose', pump_decimals('norepinephrine')) }}, {{ rules.smallest_dose }})
        end as dose
    from rates
),

regimens as (
    select
        segments.stay_id,
        segments.starttime,
        segments.endtime,
        doses.dose,
        case when doses.has_other then doses.dose end as dose_with_other,
        case
            when doses.drugs_running = 1 then {{ rounded('doses.dopamine', pump_decimals('dopamine')) }}
        end as dopamine_alone,
        doses.drugs_running
    from segments
    inner join doses on segments.stay_id = doses.stay_id and segments.segment = doses.segment
),

drugs as (
    {{ over_icu_days('regimens', ['dose', 'dose_with_other', 'dopamine_alone', 'drugs_running']) }}
),

pressures as (
    {{ on_icu_days(ref('vitalsign'), ['mbp']) }}
),

pump_charting as (
    select * from ({{ chart_readings('sofa2') }}) as charted
    where
        (measure = 'ecmo_circuit' and value in ({{ literals(rules.circulatory_circuits) }}))
        or (measure = 'pump_reading' and reading > 0)
        or measure = 'pump_setting'
),

pump_lines as (
    {{ procedures_of(['circulatory_pump']) }}
),

charted_support as (
    {{ on_icu_days('pump_charting', []) }}
),

placed_support as (
    {{ over_icu_days('pump_lines') }}
)

{{ worst_by_day({
    'drugs': band_points(bands.drugs),
    'pressures': compared_points(bands.pressure),
    'charted_support': rules.organ_support_points,
    'placed_support': rules.organ_support_points,
}) }}
