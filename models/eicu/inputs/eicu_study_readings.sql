-- Every reading that `hourly` may show, with when it was entered or, for a laboratory result, revised. The labels and
-- ranges are the concepts' own. The monitors' unvalidated readings are left out.
{% set valid_total = eicu_gcs_rules().total %}

with charted as (
    {% for concept in ['pivoted_vital', 'pivoted_gcs'] %}
    select
        {{ recorded_columns() }},
        measure,
        reading
    from ({{ nursing_readings(concept) }}) as readings
    {{ 'union all' if not loop.last }}
    {% endfor %}
),

results as (
    {% for concept, options in [('pivoted_lab', ['implausible_values', 'true_zeros']), ('pivoted_bg', [])] %}
    select
        {{ recorded_columns('labresultoffset', 'labresultrevisedoffset') }},
        measure,
        reading
    from ({{ eicu_lab_readings(concept, options) }}) as readings
    {{ 'union all' if not loop.last }}
    {% endfor %}
),

bedside as (
    {{ renamed_readings('charted', {
        'heartrate': 'heart_rate', 'nibp_systolic': 'sbp', 'ibp_systolic': 'sbp', 'nibp_diastolic': 'dbp',
        'ibp_diastolic': 'dbp', 'nibp_mean': 'mbp', 'ibp_mean': 'mbp', 'respiratoryrate': 'resp_rate',
        'temperature': 'temperature', 'spo2': 'spo2',
    }) }}
),

laboratory as (
    select * from results
    where measure in ({{ literals(study_rules().measures) }})
),

weights as (
    select
        {{ recorded_columns('chartoffset', 'chartoffset') }},
        'weight' as measure,
        weight as reading
    from {{ ref('eicu_weights') }}
    where source_table = 'patient' and {{ is_plausible_weight('weight') }}
),

coma_scale as (
    select
        *,
        'gcs' as measure,
        case
            when total > {{ valid_total.above }} and total < {{ valid_total.below }} then total
            else gcseyes + gcsverbal + gcsmotor
        end as reading
    from ({{ as_recorded('charted', ['total', 'gcseyes', 'gcsverbal', 'gcsmotor']) }}) as components
),

statements as (
    {{ ventilation_statements() }}
),

-- Settings that a mask has too say nothing here: reading them needs rows that may be entered later.
signs_of_support as (
    select
        {{ recorded_columns() }},
        case when measure in ('InvasiveVent', 'VolumeSettings') then 'invasive' else 'other' end as measure,
        -{{ looked_up('statements.measure', eicu_ventilation_priorities()) }} as reading
    from statements
    where measure <> 'Settings'
),

support as (
    {{ recorded_support('signs_of_support') }}
),

gases as (
    select
        stay_id,
        charttime,
        recorded_at,
        pao2 as po2,
        100 * fio2 as fio2
    from ({{ as_recorded('results', ['pao2', 'fio2']) }}) as draws
),

inspired as (
    select
        {{ recorded_columns() }},
        reading
    from ({{ respiratory_readings('fio2', options=['fio2_range']) }}) as readings
),

ratios as (
    {{ recorded_pf_ratios('gases', 'inspired', 'support') }}
),

urine as (
    select
        {{ recorded_columns() }},
        'urine' as measure,
        volume as reading
    from {{ ref('eicu_urine_entries') }}
    where kind <> 'unmeasured' and volume >= 0
)

{{ readings_in_hours(
    ['bedside', 'laboratory', 'weights', 'coma_scale', 'support', 'ratios', 'urine'], ref('eicu_stays')
) }}
