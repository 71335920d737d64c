-- Written by `make generate` from models/eicu/score/steps/eicu_oasis_inputs.sql. Edit that, not this.
-- What both forms of OASIS score, but for the nurses' vital signs.
-- The first day is minutes 0 to 1440, both included.
with assessed as (
    select
        patientunitstayid,
        min(gcs) as gcs
    from {{ ref('eicu_gcs_assessments') }}
    where chartoffset between 0 and 1440
    group by patientunitstayid
),

-- This step and the next two are the peers' GCS and urine, between which their two forms choose differently.
nursing_gcs as (
    select
        patientunitstayid,
        min(gcs) as gcs
    from {{ ref('m4bench_eicu_pivoted_gcs') }}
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
    from {{ ref('m4bench_eicu_pivoted_uo') }}
    where chartoffset > 0 and chartoffset <= 1440
    group by patientunitstayid
),

-- APACHE's worst value of the day, which stands in for a vital sign that the nurses did not chart. -1 is missing.
worst as (
    select
        patientunitstayid,
        case when heartrate between 20 and 225 then heartrate end as heart_rate,
        case when meanbp between 1 and 250 then meanbp end as mbp,
        case when respiratoryrate between 1 and 60 then respiratoryrate end as resp_rate,
        case when temperature between 20 and 46 then temperature end as temperature
    from {{ ref('stg_eicu_apacheapsvar') }}
    {{ quirk_score_rules__apache_vital_signs() }}
),

airways as (
    select distinct patientunitstayid
    from {{ ref('stg_eicu_respiratorycare') }}
    where
        coalesce(airwaytype, airwaysize, airwayposition, cuffpressure, setapneatv) is not null
        and {{ quirk_no_artificial_airway("coalesce(airwaytype, '') <> 'No Artificial Airway'") }}
        and respcarestatusoffset between {{ quirk_score_rules__minute_0(0) }} and 1440
),

-- An invasive episode overlaps or touches the first day.
ventilated as (
    select distinct patientunitstayid
    from {{ ref('m4bench_eicu_ventilation') }}
    where
        {{ quirk_score_rules__episodes("ventilation_status = 'InvasiveVent'") }}
        and startoffset <= 1440 and endoffset >= 0
)

select
    patient.patientunitstayid,
    patient.uniquepid,
    patient.patienthealthsystemstayid,
    -- Minutes from hospital admission to unit admission.
    -patient.hospitaladmitoffset as preiculos,
    stays.age,
    assessed.gcs as lowest_gcs,
    nursing_gcs.gcs as nursing_gcs,
    examined_gcs.gcs as examined_gcs,
    worst.heart_rate as apache_heart_rate,
    worst.mbp as apache_mbp,
    worst.resp_rate as apache_resp_rate,
    worst.temperature as apache_temperature,
    -- In mL a day. APACHE's figure is scaled to 24 hours already, and is held to the limits of the charted one.
    coalesce(
        pace.urineoutput,
        case when pace.hours_covered >= 6 and aps.urine > 0 and aps.urine <= 20000 then aps.urine end
    ) as daily_urine,
    urine.net as net_urine,
    urine.positive as positive_urine,
    case when aps.urine > 0 then aps.urine end as apache_urine,
    case
        when aps.intubated = 1 or predictors.oobintubday1 = 1 then 1
        when airways.patientunitstayid is not null or ventilated.patientunitstayid is not null then 1
        else 0
    end as mechvent,
    -- APACHE writes -1 for a missing value. Without its flag, surgery is unknown in a patient from theatre.
    case
        when
            nullif(predictors.electivesurgery, {{ quirk_apache_sentinel(-1) }}) <> 0
            and coalesce(patient.unitadmitsource, '') <> 'Emergency Department'
            then 1
        when predictors.electivesurgery = 0 then 0
        when {{ quirk_unknown_values__admission(
            "coalesce(patient.unitadmitsource, '') not in ('Operating Room', 'Recovery Room', 'PACU')"
        ) }} then 0
    end as electivesurgery
from {{ ref('stg_eicu_patient') }} as patient
left join {{ ref('eicu_stays') }} as stays on patient.patientunitstayid = stays.stay_id
left join {{ ref('stg_eicu_apacheapsvar') }} as aps on patient.patientunitstayid = aps.patientunitstayid
left join {{ ref('stg_eicu_apachepredvar') }} as predictors on patient.patientunitstayid = predictors.patientunitstayid
left join {{ ref('m4bench_eicu_common_first_day_urine_pace') }} as pace on patient.patientunitstayid = pace.stay_id
left join assessed on patient.patientunitstayid = assessed.patientunitstayid
left join worst on patient.patientunitstayid = worst.patientunitstayid
left join ventilated on patient.patientunitstayid = ventilated.patientunitstayid
left join nursing_gcs on patient.patientunitstayid = nursing_gcs.patientunitstayid
left join examined_gcs on patient.patientunitstayid = examined_gcs.patientunitstayid
left join urine on patient.patientunitstayid = urine.patientunitstayid
left join airways on patient.patientunitstayid = airways.patientunitstayid
