-- Every recorded weight in kg, from four tables. Only the admission weight is checked, or unswapped from the height.
-- The nurses' entries have the `measure` admit or daily, by the seed eicu_nursing_items.
with nursing as (
    {{ nursing_readings('pivoted_weight') }}
),

recorded as (
    select
        patientunitstayid,
        hospitaladmitoffset as chartoffset,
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
        end as weight
    from {{ ref('stg_eicu_patient') }}
    union all
    select
        patientunitstayid,
        chartoffset,
        'nursecharting' as source_table,
        measure as weight_type,
        -- Only a plain number without a sign.
        {{ number_in('value', '^([0-9]+[.]?[0-9]*|[.][0-9]+)$') }} as weight
    from nursing
    union all
    select
        patientunitstayid,
        intakeoutputoffset as chartoffset,
        'intakeoutput' as source_table,
        'daily' as weight_type,
        -- The highest in kg or, without one, in pounds.
        coalesce(
            max(case when cellpath = '{{ eicu_paths().weight_kg }}' then cellvaluenumeric end),
            max(case when cellpath = '{{ eicu_paths().weight_lb }}' then cellvaluenumeric end) * 0.453592
        ) as weight
    from {{ ref('stg_eicu_intakeoutput') }}
    group by patientunitstayid, intakeoutputoffset
    union all
    select
        patientunitstayid,
        infusionoffset as chartoffset,
        'infusiondrug' as source_table,
        'daily' as weight_type,
        patientweight as weight
    from {{ ref('stg_eicu_infusiondrug') }}
)

select * from recorded
where weight is not null
