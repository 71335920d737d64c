-- Cultures, under MIMIC-IV's names: those that the laboratory reports, and the first mention of each in the treatment
-- list. A mention has no result, which -1 stands for, so that it ranks below a negative culture of the same time.
-- `treatments` has the entries whose path the seed eicu_treatments lists as a culture.
with treatments as (
    {{ treatments_for('culture') }}
),

taken as (
    select
        patientunitstayid,
        culturetakenoffset as takenoffset,
        coalesce(culturesite, 'Unknown') as specimen,
        max(case when organism <> 'no growth' then 1 else 0 end) as is_positive
    from {{ ref('stg_eicu_microlab') }}
    group by patientunitstayid, culturetakenoffset, culturesite
    union all
    select
        patientunitstayid,
        min(treatmentoffset) as takenoffset,
        treatmentstring as specimen,
        -1 as is_positive
    from treatments
    group by patientunitstayid, treatmentstring
),

-- A stay has those of its hospital stay's earlier unit stays too, once each.
linked as (
    select
        stays.patientunitstayid,
        taken.takenoffset + stays.shift as takenoffset,
        taken.specimen,
        max(taken.is_positive) as is_positive
    from taken
    inner join {{ ref('eicu_linked_stays') }} as stays on taken.patientunitstayid = stays.filed_under
    group by stays.patientunitstayid, taken.takenoffset + stays.shift, taken.specimen
)

select
    patientunitstayid as subject_id,
    row_number() over (partition by patientunitstayid order by takenoffset, specimen, is_positive) as micro_specimen_id,
    cast({{ at_offset('takenoffset') }} as date) as chartdate,
    {{ at_offset('takenoffset') }} as charttime,
    {{ at_offset('takenoffset') }} as culture_time,
    specimen,
    is_positive
from linked
