-- Antibiotics that were charted as an infusion, or as a volume on the flowsheet.
-- An infusion's reading holds until its next, for at most the 4 hours of an extended infusion.
with readings as (
    select
        patientunitstayid,
        drugname,
        infusionoffset,
        -- A reading without a rate still shows the drug.
        bool_or(coalesce({{ charted_rate() }} > 0, true)) as is_running
    from {{ ref('stg_eicu_infusiondrug') }}
    group by patientunitstayid, drugname, infusionoffset
),

charted as (
    select
        patientunitstayid,
        drugname as drug,
        'infusiondrug' as antibiotic_source,
        is_running,
        infusionoffset as startoffset,
        least(
            lead(infusionoffset) over (partition by patientunitstayid, drugname order by infusionoffset),
            cast(infusionoffset as bigint) + 4 * 60
        ) as endoffset
    from readings
    union all
    select
        patientunitstayid,
        {{ captured('cellpath', '([^|]*)$') }} as drug,
        'intakeoutput' as antibiotic_source,
        cellvaluenumeric > 0 as is_running,
        intakeoutputoffset as startoffset,
        intakeoutputoffset as endoffset
    from {{ ref('stg_eicu_intakeoutput') }}
    where {{ is_below('cellpath', eicu_paths().intake) }}
),

-- Each charted `drug` whose name holds an antibiotic's fragment from the seed drug_names, and if it `is_antifungal`.
named as (
    {{ drugs_named_for('antibiotic', 'charted', options=['drug_lists']) }}
),

judged as (
    select
        *,
        -- Copied by `make generate` from antibiotic, step judged.
        -- Local forms and allergy tests, by a fragment anywhere in the name and in any letter case.
        {{ contains_any('drug', ['cream', 'desensitization', 'gel', 'ophth oint']) }}
        or (
            {{ contains_any('drug', ['bactroban', 'mupirocin', 'neomycin', 'lock', 'irrigation', 'graded challenge']) }}
            {{ quirk_drug_lists__names() }}
        ) as is_not_systemic
        -- End of the copy.
    from named
)

select
    charted.patientunitstayid as stay_id,
    charted.drug as antibiotic,
    charted.antibiotic_source,
    {{ at_offset('charted.startoffset') }} as starttime,
    {{ at_offset('charted.endoffset') }} as endtime
from charted
left join judged on charted.drug = judged.drug
where
    charted.is_running
    and charted.startoffset is not null
    and (
        -- By default, antifungals count.
        (not judged.is_not_systemic and ({{ option('antibiotic_antifungals') }} or not judged.is_antifungal))
        or lower(charted.drug) like 'iv antibiotic%'
    )
