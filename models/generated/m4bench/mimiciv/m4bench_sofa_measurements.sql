-- Written by `make generate` from models/mimiciv/inputs/sofa_measurements.sql. Edit that, not this.
-- The laboratory results, mean pressures and GCS totals that the hourly SOFA scores.
with laboratory as (
    select
        subject_id,
        hadm_id,
        charttime,
        'platelets' as measure,
        platelet as reading
    from {{ ref('m4bench_complete_blood_count') }}
    union all
    select
        subject_id,
        hadm_id,
        charttime,
        'bilirubin' as measure,
        bilirubin_total as reading
    from {{ ref('m4bench_enzyme') }}
    union all
    select
        subject_id,
        hadm_id,
        charttime,
        'creatinine' as measure,
        creatinine as reading
    from {{ ref('m4bench_chemistry') }}
),

measurements as (
    select
        stays.stay_id,
        laboratory.charttime,
        laboratory.measure,
        laboratory.reading
    from laboratory
    inner join {{ ref('stg_icustays') }} as stays
    {% if option('labs_without_admission') == 'matched' %}
        -- The default: the results of the stay's admission, and the patient's that have none, as in an emergency visit.
        on laboratory.subject_id = stays.subject_id and coalesce(laboratory.hadm_id, stays.hadm_id) = stays.hadm_id
    {% else %}
        on laboratory.hadm_id = stays.hadm_id
    {% endif %}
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
)

select * from measurements
where reading is not null
