-- Written by `make generate` from models/eicu/treatment/steps/eicu_ventilation_statements.sql. Edit that, not this.
-- What five tables state of respiratory support, each with its class as `measure`. Only two say when it was entered.

-- Respiratory charting's devices and ventilator settings, with a `reading` where the setting is valid.
with respiratory as (
    {{ respiratory_readings('ventilation') }}
),

-- A record of no airway is saved together with the tube that it replaces. Here an offset of 0 is an unknown time.
airways as (
    select
        *,
        bool_or(airwaytype = 'No Artificial Airway') over (partition by patientunitstayid, respcarestatusoffset)
            as has_none
    from {{ ref('stg_eicu_respiratorycare') }}
    where respcarestatusoffset <> 0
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
    from {{ ref('m4bench_eicu_pivoted_o2') }}
    where o2_device is not null
    union all
    select
        patientunitstayid,
        chartoffset,
        entryoffset,
        measure || ': ' || trim(value) as statement,
        false as is_plan
    from respiratory
    where measure in ('device', 'ventilator') or reading is not null
    union all
    select
        patientunitstayid,
        treatmentoffset as chartoffset,
        treatmentoffset as entryoffset,
        'treatment: ' || treatmentstring as statement,
        false as is_plan
    from {{ ref('stg_eicu_treatment') }}
    union all
    select
        patientunitstayid,
        respcarestatusoffset as chartoffset,
        respcarestatusoffset as entryoffset,
        'airway: ' || airwaytype as statement,
        false as is_plan
    from airways
    where airwaytype = 'No Artificial Airway' or not has_none
),

-- Each statement, once for every class under which the seed lists its wording. One that is not listed has no row.
classified as (
    {{ labelled_rows('statements', 'statement', ref('eicu_ventilation_evidence'), 'ventilation') }}
),

-- What a note of the treatment list only copies does not count.
believed as (
    select classified.*
    from classified
    left join {{ ref('eicu_treatment_notes') }} as notes
        on
            classified.patientunitstayid = notes.patientunitstayid and classified.chartoffset = notes.chartoffset
            and classified.statement like 'treatment:%'
    where
        (classified.measure = 'TubeRemoved' and notes.is_not_extubation) is not true
        and (classified.measure = 'InvasiveVent' and notes.is_ventilation_stale) is not true
)

select
    patientunitstayid,
    chartoffset,
    entryoffset,
    statement as wording,
    measure,
    is_plan,
    -- Of several at one time, the lowest number counts. A mask is first, because its paths lie below the ventilator's.
    case measure
        when 'NonInvasiveVent' then 1
        when 'VentilatorOff' then 2
        when 'TubeRemoved' then 3
        when 'InvasiveVent' then 4
        when 'Tracheostomy' then 5
        when 'HFNC' then 6
        when 'SupplementalOxygen' then 7
        when 'None' then 8
        when 'Unventilated' then 9
        when 'NotIntubated' then 10
        when 'VolumeSettings' then 11
        when 'Settings' then 12
    end as priority
from believed
