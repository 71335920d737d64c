-- Every measurement that SOFA may score, but for infusions and urine, which its two forms read differently.
{% set valid_total = eicu_gcs_rules().total %}

with examined_gcs as (
    select
        patientunitstayid,
        physicalexamoffset as chartoffset,
        coalesce(
            min(case when {{ is_examined_gcs_total() }} then valuenum end),
            min(case when gcs_item like 'Eyes Score/%' then valuenum end)
            + min(case when gcs_item like 'Motor Score/%' then valuenum end)
            + min(case when gcs_item like 'Verbal Score/%' then valuenum end)
        ) as total
    from {{ ref('stg_eicu_physicalexam') }}
    group by patientunitstayid, physicalexamoffset
),

treatments as (
    {{ treatments_for('sofa') }}
),

by_offset as (
    {% for measure in ['platelets', 'bilirubin', 'creatinine'] %}
    select
        patientunitstayid,
        chartoffset,
        '{{ measure }}' as measure,
        {{ measure }} as reading
    from {{ ref('eicu_pivoted_lab') }}
    union all
    {% endfor %}
    select
        patientunitstayid,
        chartoffset,
        'gcs' as measure,
        {{ nursing_gcs_total() }} as reading
    from {{ ref('eicu_pivoted_gcs') }}
    union all
    select
        patientunitstayid,
        chartoffset,
        'gcs' as measure,
        total as reading
    from examined_gcs
    where total > {{ valid_total.above }} and total < {{ valid_total.below }}
    union all
    -- Without any charted infusion, the treatment list gives a dose's lower limit: "> 0.1", "5-15", or else 0.
    select
        treatments.patientunitstayid,
        treatments.treatmentoffset as chartoffset,
        treatments.measure || '_above' as measure,
        coalesce(
            {{ number_in('treatments.treatmentstring', '> *([0-9]+[.]?[0-9]*)') }},
            {{ number_in('treatments.treatmentstring', '([0-9]+[.]?[0-9]*) *- *[0-9]') }},
            0
        ) as reading
    from treatments
    where not exists (
        select 1 from {{ ref('eicu_vasoactive_infusions') }} as infusions
        where infusions.stay_id = treatments.patientunitstayid
    )
)

select
    patientunitstayid as stay_id,
    {{ at_offset('chartoffset') }} as charttime,
    measure,
    reading
from by_offset
where reading is not null
union all
select
    stay_id,
    charttime,
    case when is_ventilated then 'ventilated_pf_ratio' else 'unventilated_pf_ratio' end as measure,
    pao2fio2ratio as reading
from {{ ref('eicu_pf_ratios') }}
union all
select
    stay_id,
    charttime,
    'mean_pressure' as measure,
    mean_pressure as reading
from {{ ref('eicu_mean_pressures') }}
