-- What five tables state of respiratory support, each with its class as `measure`. Only two say when it was entered.

-- Respiratory charting's devices and ventilator settings, with a `reading` where the setting is valid.
with respiratory as (
    {{ respiratory_readings('ventilation') }}
),

statements as (
    select
        patientunitstayid,
        cplitemoffset as chartoffset,
        cplitemoffset as entryoffset,
        'care plan: ' || cplitemvalue as statement,
        true as is_plan
    from {{ ref('stg_eicu_careplangeneral') }}
    union all
    select
        patientunitstayid,
        chartoffset,
        entryoffset,
        'device: ' || trim(o2_device) as statement,
        false as is_plan
    from {{ ref('eicu_pivoted_o2') }}
    where o2_device is not null
    union all
    select
        patientunitstayid,
        chartoffset,
        entryoffset,
        measure || ': ' || trim(value) as statement,
        false as is_plan
    from respiratory
    where measure = 'device' or reading is not null
    union all
    select
        patientunitstayid,
        treatmentoffset as chartoffset,
        treatmentoffset as entryoffset,
        'treatment: ' || treatmentstring as statement,
        false as is_plan
    from {{ ref('stg_eicu_treatment') }}
    union all
    -- Here an offset of 0 means that the time is unknown.
    select
        patientunitstayid,
        respcarestatusoffset as chartoffset,
        respcarestatusoffset as entryoffset,
        'airway: ' || airwaytype as statement,
        false as is_plan
    from {{ ref('stg_eicu_respiratorycare') }}
    where respcarestatusoffset <> 0
),

-- Each statement, once for every class under which the seed lists its wording. One that is not listed has no row.
classified as (
    {{ labelled_rows('statements', 'statement', ref('eicu_ventilation_evidence'), 'ventilation') }}
)

select
    patientunitstayid,
    chartoffset,
    entryoffset,
    measure,
    is_plan,
    -- Of several at one time, the lowest number counts. A mask is first, because its paths lie below the ventilator's.
    case measure
        when 'NonInvasiveVent' then 1
        when 'InvasiveVent' then 2
        when 'Tracheostomy' then 3
        when 'HFNC' then 4
        when 'SupplementalOxygen' then 5
        when 'None' then 6
        when 'Unventilated' then 7
        when 'NotIntubated' then 8
        when 'VolumeSettings' then 9
        when 'Settings' then 10
    end as priority
from classified
