-- What both forms of OASIS score, but for the vital signs. They choose differently among the GCS and urine columns.
-- The first day is after minute 0, up to and including minute 1440.
with nursing_gcs as (
    select
        patientunitstayid,
        min(gcs) as gcs
    from {{ ref('eicu_pivoted_gcs') }}
    where chartoffset > 0 and chartoffset <= 1440
    group by patientunitstayid
),

examined_gcs as (
    select
        patientunitstayid,
        min(valuenum) as gcs
    from {{ ref('stg_eicu_physicalexam') }}
    -- A total's path ends in the number itself, and a component's in its name.
    where length(gcs_item) between 1 and 2 and physicalexamoffset > 0 and physicalexamoffset <= 1440
    group by patientunitstayid
),

urine as (
    select
        patientunitstayid,
        {{ exact_sum('urineoutput') }} as net,
        {{ exact_sum('case when urineoutput > 0 then urineoutput end') }} as positive
    from {{ ref('eicu_pivoted_uo') }}
    where chartoffset > 0 and chartoffset <= 1440
    group by patientunitstayid
),

airways as (
    select distinct patientunitstayid
    from {{ ref('stg_eicu_respiratorycare') }}
    where
        coalesce(airwaytype, airwaysize, airwayposition, cuffpressure, setapneatv) is not null
        and {{ quirk_no_artificial_airway("coalesce(airwaytype, '') <> 'No Artificial Airway'") }}
        and respcarestatusoffset > 0 and respcarestatusoffset <= 1440
)

select
    patient.patientunitstayid,
    patient.uniquepid,
    patient.patienthealthsystemstayid,
    -- Minutes from hospital admission to unit admission.
    -patient.hospitaladmitoffset as preiculos,
    stays.age,
    nursing_gcs.gcs as nursing_gcs,
    examined_gcs.gcs as examined_gcs,
    -- In mL, and never scaled up for a short stay.
    urine.net as net_urine,
    urine.positive as positive_urine,
    case when aps.urine > 0 then aps.urine end as apache_urine,
    case
        when aps.intubated = 1 or predictors.oobintubday1 = 1 or airways.patientunitstayid is not null then 1
        else 0
    end as mechvent,
    -- APACHE writes -1 for a missing value. An unknown surgery is not elective.
    case
        when
            nullif(predictors.electivesurgery, {{ quirk_apache_sentinel(-1) }}) <> 0
            and coalesce(patient.unitadmitsource, '') <> 'Emergency Department'
            then 1
        else 0
    end as electivesurgery
from {{ ref('stg_eicu_patient') }} as patient
left join {{ ref('eicu_stays') }} as stays on patient.patientunitstayid = stays.stay_id
left join {{ ref('stg_eicu_apacheapsvar') }} as aps on patient.patientunitstayid = aps.patientunitstayid
left join {{ ref('stg_eicu_apachepredvar') }} as predictors on patient.patientunitstayid = predictors.patientunitstayid
left join nursing_gcs on patient.patientunitstayid = nursing_gcs.patientunitstayid
left join examined_gcs on patient.patientunitstayid = examined_gcs.patientunitstayid
left join urine on patient.patientunitstayid = urine.patientunitstayid
left join airways on patient.patientunitstayid = airways.patientunitstayid
