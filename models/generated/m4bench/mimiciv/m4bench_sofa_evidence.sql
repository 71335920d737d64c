-- Written by `make generate` from models/mimiciv/inputs/sofa_evidence.sql. Edit that, not this.
-- Every measurement that the hourly SOFA may score: one row per stay, time, quantity and value.
with infusions as (
    {{ sofa_infusions({
        'epinephrine': ref('m4bench_epinephrine'),
        'norepinephrine': ref('m4bench_norepinephrine'),
        'dopamine': ref('m4bench_dopamine'),
        'dobutamine': ref('m4bench_dobutamine'),
    }) }}
),

infusion_hours as (
    {{ infusions_by_hour('infusions') }}
),

ratios as (
    {{ pf_ratios(ref('m4bench_arterial_pf_ratios'), ref('m4bench_estimated_pf_ratios')) }}
),

laboratory as (
    {% for concept, column, measure in [
        (ref('m4bench_complete_blood_count'), 'platelet', 'platelets'),
        (ref('enzyme'), 'bilirubin_total', 'bilirubin'),
        (ref('m4bench_chemistry'), 'creatinine', 'creatinine'),
    ] %}
    select
        subject_id,
        hadm_id,
        charttime,
        '{{ measure }}' as measure,
        {{ column }} as reading
    from {{ concept }}
    {{ 'union all' if not loop.last }}
    {% endfor %}
),

evidence as (
    select
        stay_id,
        charttime,
        case when is_ventilated then 'ventilated_pf_ratio' else 'unventilated_pf_ratio' end as measure,
        pao2fio2ratio as reading
    from ratios
    union all
    select
        stays.stay_id,
        laboratory.charttime,
        laboratory.measure,
        laboratory.reading
    from laboratory
    inner join {{ ref('stg_icustays') }} as stays on {{ is_of_admission('laboratory', 'stays') }}
    union all
    select
        stay_id,
        seen_at as charttime,
        drug as measure,
        vaso_rate as reading
    from infusion_hours
    union all
    select
        stay_id,
        charttime,
        'mean_pressure' as measure,
        mbp as reading
    from {{ ref('m4bench_vitalsign') }}
    union all
    select
        stay_id,
        charttime,
        'gcs' as measure,
        gcs as reading
    from {{ ref('m4bench_gcs') }}
    union all
    select
        stay_id,
        charttime,
        'urine' as measure,
        {{ sofa_daily_urine() }} as reading
    from {{ ref('m4bench_urine_output_rate') }}
)

select * from evidence
where reading is not null
