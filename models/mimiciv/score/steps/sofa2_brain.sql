-- SOFA-2's brain on each day that has data. An assessment under sedation takes the score of the last one without.
{% set bands, delirium = sofa2_bands(), sofa2_rules().delirium %}
{% set washed_out = add_hours('run_end', option('sofa2_sedation_washout_hours')) %}

with sedatives as (
    {{ infusion_runs(sedatives()) }}
),

sedation as (
    select distinct
        stay_id,
        run_start,
        {{ washed_out }} as sedated_until
    from sedatives
),

scored as (
    select
        assessments.stay_id,
        assessments.charttime,
        max(coalesce({{ compared_points(bands.gcs) }}, {{ compared_points(bands.motor) }})) as own_points,
        count(sedation.stay_id) > 0 as is_sedated
    from {{ ref('gcs_assessments') }} as assessments
    left join sedation
        on
            assessments.stay_id = sedation.stay_id
            and assessments.charttime > sedation.run_start and assessments.charttime <= sedation.sedated_until
    where assessments.motor is not null
    group by assessments.stay_id, assessments.charttime
),

unsedated as (
    select
        stay_id,
        charttime,
        {{ latest_known('case when not is_sedated then own_points end', 'charttime', within='stay_id') }} as points
    from scored
),

assessed as (
    {{ on_icu_days('unsedated', ['points']) }}
),

haloperidol as (
    select
        inputs.stay_id,
        inputs.starttime as charttime
    from {{ ref('stg_inputevents') }} as inputs
    inner join {{ ref('input_items') }} as items on inputs.itemid = items.itemid
    where items.concept = 'haloperidol' and inputs.amount > 0
),

dexmedetomidine as (
    select * from {{ ref('infusion_rows') }}
    where drug = 'dexmedetomidine'
),

delirium_drugs as (
    {{ drugs_named_for('delirium') }}
),

orders as (
    select
        prescriptions.hadm_id,
        prescriptions.starttime,
        prescriptions.stoptime as endtime
    from {{ ref('stg_prescriptions') }} as prescriptions
    inner join delirium_drugs on prescriptions.drug = delirium_drugs.drug
),

drug_days as (
    select
        stay_id,
        icu_day
    from ({{ on_icu_days('haloperidol', []) }}) as pushes
    union all
    {{ over_icu_days('dexmedetomidine') }}
    union all
    {{ over_icu_days('orders', by='hadm_id') }}
),

charted as (
    {{ chart_readings('sofa2') }}
),

first_positive as (
    select
        charted.stay_id,
        min({{ icu_period_of('day', 'charted.charttime') }}) as icu_day
    from charted
    inner join {{ ref('stg_icustays') }} as stays
        on charted.stay_id = stays.stay_id and charted.charttime <= stays.outtime
    where charted.measure = 'delirium_screen' and charted.value = '{{ delirium.positive }}'
    group by charted.stay_id
),

treated_delirium as (
    select drug_days.*
    from drug_days
    left join first_positive on drug_days.stay_id = first_positive.stay_id
    where first_positive.icu_day <= drug_days.icu_day or {{ option_is('sofa2_delirium_needs_screen', 'false') }}
)

{{ worst_by_day({'assessed': 'cast(coalesce(points, 0) as integer)', 'treated_delirium': delirium.points}) }}
