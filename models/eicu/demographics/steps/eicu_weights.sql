-- Every recorded weight in kg, from four tables. Only the admission weight is checked, or unswapped from the height.
{% set rules, paths = eicu_weight_rules(), eicu_paths() %}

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
            when
                admissionweight >= {{ rules.swapped.weight_from }}
                and admissionheight > {{ rules.swapped.height_above }}
                and admissionheight <= {{ rules.swapped.height_up_to }}
                and abs(admissionweight - admissionheight) >= {{ rules.swapped.apart_by }}
                then admissionheight
            when {{ is_plausible_weight('admissionweight') }} then admissionweight
        end as weight
    from {{ ref('stg_eicu_patient') }}
    union all
    select
        patientunitstayid,
        chartoffset,
        'nursecharting' as source_table,
        measure as weight_type,
        {{ number_in('value', '^([0-9]+[.]?[0-9]*|[.][0-9]+)$') }} as weight
    from nursing
    union all
    select
        patientunitstayid,
        intakeoutputoffset as chartoffset,
        'intakeoutput' as source_table,
        'daily' as weight_type,
        coalesce(
            max(case when cellpath = '{{ paths.weight_kg }}' then cellvaluenumeric end),
            max(case when cellpath = '{{ paths.weight_lb }}' then cellvaluenumeric end) * {{ rules.kg_per_pound }}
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
