-- The vital signs, oxygen devices and coma scale that NEWS2 reads.

-- Within an entry, the invasive pressure goes before the cuff's.
with entries as (
    select
        patientunitstayid,
        chartoffset,
        respiratoryrate as resp_rate,
        -- A probe that has come off reads 0.
        nullif(spo2, 0) as spo2,
        coalesce(ibp_systolic, nibp_systolic) as sbp,
        heartrate as heart_rate,
        temperature,
        row_number() over (partition by patientunitstayid, chartoffset order by entryoffset nulls first) as nth
    from {{ ref('eicu_pivoted_vital') }}
),

-- Of several entries for one time, the latest that has a value counts.
corrected as (
    select
        patientunitstayid,
        chartoffset,
        {{ latest_known_by('resp_rate', 'nth', within='patientunitstayid, chartoffset') }} as resp_rate,
        {{ latest_known_by('spo2', 'nth', within='patientunitstayid, chartoffset') }} as spo2,
        {{ latest_known_by('sbp', 'nth', within='patientunitstayid, chartoffset') }} as sbp,
        {{ latest_known_by('heart_rate', 'nth', within='patientunitstayid, chartoffset') }} as heart_rate,
        {{ latest_known_by('temperature', 'nth', within='patientunitstayid, chartoffset') }} as temperature,
        lead(nth) over (partition by patientunitstayid, chartoffset order by nth) is null as is_last
    from entries
),

vitals as (
    select * from corrected
    where is_last
),

respiratory as (
    {{ respiratory_readings('news2') }}
),

devices as (
    select
        patientunitstayid,
        chartoffset,
        'device: ' || trim(o2_device) as statement
    from {{ ref('eicu_pivoted_o2') }}
    where trim(o2_device) <> ''
    union all
    select
        patientunitstayid,
        chartoffset,
        'device: ' || trim(value) as statement
    from respiratory
    where trim(value) <> ''
),

-- The seed eicu_ventilation_evidence has the wordings of room air, as `None`. Any other device gives oxygen.
classified as (
    {{ labelled_rows('devices', 'statement', ref('eicu_ventilation_evidence'), 'ventilation') }}
),

air as (
    select statement from classified
    where measure = 'None'
),

signs as (
    select
        patientunitstayid,
        chartoffset,
        case when statement in (select air.statement from air) then 0 else 1 end as oxygen
    from devices
    union all
    -- Nurses chart litres, percent and fractions under one label.
    select
        patientunitstayid,
        chartoffset,
        case when o2_flow in (0, 0.21, 21) then 0 else 1 end as oxygen
    from {{ ref('eicu_pivoted_o2') }}
    where o2_flow is not null
),

oxygen as (
    select
        patientunitstayid,
        chartoffset,
        max(oxygen) as oxygen
    from signs
    group by patientunitstayid, chartoffset
)

select
    patientunitstayid as stay_id,
    {{ at_offset('chartoffset') }} as charttime,
    vitals.resp_rate,
    vitals.spo2,
    oxygen.oxygen,
    vitals.sbp,
    vitals.heart_rate,
    -- Alert is a GCS of 15.
    case when coma_scale.gcs = 15 then 1 when coma_scale.gcs is not null then 0 end as consciousness,
    vitals.temperature
from vitals
full outer join oxygen using (patientunitstayid, chartoffset)
full outer join {{ ref('eicu_pivoted_gcs') }} as coma_scale using (patientunitstayid, chartoffset)
where patientunitstayid is not null and chartoffset is not null
