-- Written by `make generate` from models/eicu/score/steps/eicu_oasis_inputs.sql. Edit that, not this.
-- What both forms of OASIS score, but for the vital signs. They choose differently among the GCS and urine columns.
{% set rules = eicu_oasis_rules() %}

with nursing_gcs as (
    select
        patientunitstayid,
        min(gcs) as gcs
    from {{ ref('eicu_pivoted_gcs') }}
    where {{ in_oasis_window('chartoffset') }}
    group by patientunitstayid
),

examined_gcs as (
    select
        patientunitstayid,
        min(valuenum) as gcs
    from {{ ref('stg_eicu_physicalexam') }}
    where {{ is_examined_gcs_total() }} and {{ in_oasis_window('physicalexamoffset') }}
    group by patientunitstayid
),

urine as (
    select
        patientunitstayid,
        {{ exact_sum('urineoutput') }} as net,
        {{ exact_sum('case when urineoutput > 0 then urineoutput end') }} as positive
    from {{ ref('m4bench_eicu_pivoted_uo') }}
    where {{ in_oasis_window('chartoffset') }}
    group by patientunitstayid
),

airways as (
    select distinct patientunitstayid
    from {{ ref('stg_eicu_respiratorycare') }}
    where
        coalesce({{ rules.airway_columns | join(', ') }}) is not null
        and (
            coalesce(airwaytype, '') <> '{{ rules.no_airway }}'
            or {{ option_is('no_artificial_airway', 'ventilated') }}
        )
        and {{ in_oasis_window('respcarestatusoffset') }}
)

select
    patient.patientunitstayid,
    patient.uniquepid,
    patient.patienthealthsystemstayid,
    -patient.hospitaladmitoffset as preiculos,
    {{ years_of('patient.age') }} as age,
    nursing_gcs.gcs as nursing_gcs,
    examined_gcs.gcs as examined_gcs,
    urine.net as net_urine,
    urine.positive as positive_urine,
    case when aps.urine > 0 then aps.urine end as apache_urine,
    case
        when aps.intubated = 1 or predictors.oobintubday1 = 1 or airways.patientunitstayid is not null then 1
        else 0
    end as mechvent,
    case
        when
            {{ apache_value('predictors.electivesurgery') }} <> 0
            and coalesce(patient.unitadmitsource, '') <> '{{ rules.emergency_source }}'
            then 1
        else 0
    end as electivesurgery
from {{ ref('stg_eicu_patient') }} as patient
left join {{ ref('stg_eicu_apacheapsvar') }} as aps on patient.patientunitstayid = aps.patientunitstayid
left join {{ ref('stg_eicu_apachepredvar') }} as predictors on patient.patientunitstayid = predictors.patientunitstayid
left join nursing_gcs on patient.patientunitstayid = nursing_gcs.patientunitstayid
left join examined_gcs on patient.patientunitstayid = examined_gcs.patientunitstayid
left join urine on patient.patientunitstayid = urine.patientunitstayid
left join airways on patient.patientunitstayid = airways.patientunitstayid
