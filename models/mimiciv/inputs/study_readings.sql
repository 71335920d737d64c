-- Every reading that `hourly` may show, with when it was recorded. The items and ranges are the concepts' own, but the
-- rows come from staging, because the concepts merge rows that were recorded at different times.
{% set limits = ['implausible_values'] %}
{% set intubated_total = {'normal': gcs_rules().intubated_total, 'verbal_1': 'eyes + 1 + motor'} %}

with charted as (
    {% for concept, options in [
        ('vitalsign', limits + ['alternate_items']), ('weight_durations', limits + ['weight_range']), ('gcs', []),
        ('bg', ['fio2_range']), ('oxygen_delivery', []), ('ventilator_setting', []),
    ] %}
    select
        '{{ concept }}' as concept,
        stay_id,
        charttime,
        {{ recorded_at() }} as recorded_at,
        measure,
        value,
        case
            when measure = 'verbal' and value = '{{ gcs_rules().intubated_text }}' then 0
            when not {{ is_off_gcs_scale() }} then reading
        end as reading
    from ({{ chart_readings(concept, options) }}) as readings
    {{ 'union all' if not loop.last }}
    {% endfor %}
),

results as (
    {% for concept, options in [
        ('chemistry', limits), ('complete_blood_count', ['alternate_items', 'true_zeros']), ('enzyme', []),
        ('coagulation', []), ('septic_shock', []), ('bg', limits + ['fio2_range']),
    ] %}
    select
        stays.stay_id,
        readings.specimen_id,
        readings.charttime,
        {{ recorded_at('readings.charttime', 'readings.storetime') }} as recorded_at,
        {{ literal('gas_' if concept == 'bg' else '') }} || readings.measure as measure,
        case when {{ is_arterial('readings.value') }} then 1 else readings.reading end as reading
    from ({{ lab_readings(concept, options) }}) as readings
    inner join {{ ref('stg_icustays') }} as stays on readings.subject_id = stays.subject_id
    {{ 'union all' if not loop.last }}
    {% endfor %}
),

bedside as (
    {{ renamed_readings('charted', {
        'heart_rate': 'heart_rate', 'sbp': 'sbp', 'dbp': 'dbp', 'mbp': 'mbp', 'resp_rate': 'resp_rate',
        'temperature': 'temperature', 'spo2': 'spo2', 'admit': 'weight', 'daily': 'weight',
    }) }}
),

laboratory as (
    {{ renamed_readings('results', {
        'lactate': 'lactate', 'creatinine': 'creatinine', 'bun': 'bun', 'sodium': 'sodium', 'potassium': 'potassium',
        'bicarbonate': 'bicarbonate', 'glucose': 'glucose', 'bilirubin_total': 'bilirubin', 'platelet': 'platelets',
        'wbc': 'wbc', 'hemoglobin': 'hemoglobin', 'inr': 'inr',
    }) }}
),

-- Where an intubated patient gets no total, the last one stays the latest.
coma_scale as (
    select
        *,
        'gcs' as measure,
        case
            when verbal = 0 then {{ intubated_total.get(option('gcs_intubated'), 'null') }}
            else eyes + verbal + motor
        end as reading
    from ({{ as_recorded('charted', ['eyes', 'verbal', 'motor']) }}) as components
),

signs_of_support as (
    select
        charted.stay_id,
        charted.charttime,
        charted.recorded_at,
        case
            when evidence.status = '{{ ventilation_rules().invasive_status }}' then 'invasive' else 'other'
        end as measure,
        -evidence.{{ ventilation_priority() }} as reading
    from charted
    inner join {{ ref('ventilation_evidence') }} as evidence
        on
            charted.value = evidence.value
            and replace(charted.measure, 'device', 'o2_delivery_device_1') = evidence.field
),

support as (
    {{ recorded_support('signs_of_support') }}
),

gases as (
    select
        stay_id,
        charttime,
        recorded_at,
        gas_po2 as po2,
        gas_fio2 as fio2
    from (
        {{ as_recorded('results', ['gas_specimen', 'gas_po2', 'gas_fio2'], 'stay_id, specimen_id, charttime') }}
    ) as specimens
    where gas_specimen = 1
),

inspired as (
    select * from charted
    where concept = 'bg'
),

ratios as (
    {{ recorded_pf_ratios('gases', 'inspired', 'support') }}
),

urine as (
    select
        outputs.stay_id,
        outputs.charttime,
        {{ recorded_at('outputs.charttime', 'outputs.storetime') }} as recorded_at,
        items.measure,
        outputs.value as reading
    from {{ ref('stg_outputevents') }} as outputs
    inner join {{ ref('output_items') }} as items on outputs.itemid = items.itemid
    where items.concept = 'urine_output' and items.measure = 'urine' and outputs.value >= 0
)

{{ readings_in_hours(['bedside', 'laboratory', 'coma_scale', 'support', 'ratios', 'urine'], ref('stg_icustays')) }}
