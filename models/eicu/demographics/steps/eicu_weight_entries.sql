-- Every entry of a weight, in kg, from four tables. Only the admission weight is checked, or unswapped from the height.
-- The nurses' entries have the `measure` admit or daily, by the seed eicu_nursing_items.
with nursing as (
    {{ nursing_readings('pivoted_weight') }}
),

recorded as (
    select
        patientunitstayid,
        hospitaladmitoffset as chartoffset,
        hospitaladmitoffset as entryoffset,
        'patient' as source_table,
        'admit' as weight_type,
        case
            -- Weight and height were typed into each other's fields.
            when
                admissionweight >= 100
                and admissionheight > 25
                and admissionheight <= 100
                and abs(admissionweight - admissionheight) >= 20
                then admissionheight
            -- Above 20 and up to 300 kg.
            when {{ is_plausible_weight('admissionweight') }} then admissionweight
        end as weight,
        false as in_pounds
    from {{ ref('stg_eicu_patient') }}
    union all
    select
        patientunitstayid,
        chartoffset,
        entryoffset,
        'nursecharting' as source_table,
        measure as weight_type,
        -- Only a plain number without a sign.
        {{ number_in('value', '^([0-9]+[.]?[0-9]*|[.][0-9]+)$') }} as weight,
        false as in_pounds
    from nursing
    union all
    select
        patientunitstayid,
        intakeoutputoffset as chartoffset,
        intakeoutputentryoffset as entryoffset,
        'intakeoutput' as source_table,
        'daily' as weight_type,
        case
            when cellpath = '{{ eicu_paths().weight_lb }}' then cellvaluenumeric * 0.453592
            else cellvaluenumeric
        end as weight,
        cellpath = '{{ eicu_paths().weight_lb }}' as in_pounds
    from {{ ref('stg_eicu_intakeoutput') }}
    where cellpath in ('{{ eicu_paths().weight_kg }}', '{{ eicu_paths().weight_lb }}')
    union all
    select
        patientunitstayid,
        infusionoffset as chartoffset,
        infusionoffset as entryoffset,
        'infusiondrug' as source_table,
        'daily' as weight_type,
        patientweight as weight,
        false as in_pounds
    from {{ ref('stg_eicu_infusiondrug') }}
)

select * from recorded
where weight is not null
