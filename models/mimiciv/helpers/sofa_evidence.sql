-- Every measurement that the hourly SOFA may score: one row per stay, time, quantity and value.
{% set fewest_hours, most_hours = sofa_rules().urine_covered_hours %}

with infusions as (
    {{ stacked_infusions(sofa_rules().drugs) }}
),

-- An infusion is seen only at the whole hours after its start and up to its end.
hour_marks as (
    select
        *,
        {{ each_integer(1, boundaries('hour', 'starttime', 'endtime')) }} as hours_in
    from infusions
),

laboratory as (
    {% for concept, column, measure in [
        ('complete_blood_count', 'platelet', 'platelets'),
        ('enzyme', 'bilirubin_total', 'bilirubin'),
        ('chemistry', 'creatinine', 'creatinine'),
    ] %}
    select
        hadm_id,
        charttime,
        '{{ measure }}' as measure,
        {{ column }} as reading
    from {{ ref(concept) }}
    {{ 'union all' if not loop.last }}
    {% endfor %}
),

evidence as (
    select
        stay_id,
        charttime,
        case when is_ventilated then 'ventilated_pf_ratio' else 'unventilated_pf_ratio' end as measure,
        pao2fio2ratio as reading
    from {{ ref('arterial_pf_ratios') }}
    union all
    select
        stays.stay_id,
        laboratory.charttime,
        laboratory.measure,
        laboratory.reading
    from laboratory
    inner join {{ ref('stg_icustays') }} as stays on laboratory.hadm_id = stays.hadm_id
    union all
    select
        stay_id,
        {{ add_hours("date_trunc('hour', starttime)", 'hours_in') }} as charttime,
        drug as measure,
        vaso_rate as reading
    from hour_marks
    union all
    select
        stay_id,
        charttime,
        'mean_pressure' as measure,
        mbp as reading
    from {{ ref('vitalsign') }}
    union all
    select
        stay_id,
        charttime,
        'gcs' as measure,
        gcs as reading
    from {{ ref('gcs') }}
    union all
    -- Urine counts once about a day of it is charted, and is scaled to exactly one.
    select
        stay_id,
        charttime,
        'urine' as measure,
        urineoutput_24hr / {{ as_double('uo_tm_24hr') }} * {{ sofa_rules().urine_scaled_to_hours }} as reading
    from {{ ref('urine_output_rate') }}
    where uo_tm_24hr between {{ fewest_hours }} and {{ most_hours }}
)

select * from evidence
where reading is not null
