-- The treatments of one time are a note, which often copies the note before. What is only copied is no evidence.
with entries as (
    select
        patientunitstayid,
        treatmentoffset as chartoffset,
        'treatment: ' || treatmentstring as statement,
        false as is_plan
    from {{ ref('stg_eicu_treatment') }}
    union all
    select
        patientunitstayid,
        cplitemoffset as chartoffset,
        'care plan: ' || cplitemvalue as statement,
        true as is_plan
    from {{ ref('stg_eicu_careplangeneral') }}
),

classified as (
    {{ labelled_rows('entries', 'statement', ref('eicu_ventilation_evidence'), 'ventilation') }}
),

wordings as (
    select distinct
        statement,
        measure
    from classified
),

listed as (
    select
        entries.patientunitstayid,
        entries.chartoffset,
        bool_or(wordings.measure = 'TubeRemoved') as removal,
        bool_or(wordings.measure = 'InvasiveVent') as ventilation,
        bool_or(wordings.measure = 'NonInvasiveVent') as noninvasive,
        bool_or({{ contains_any('entries.statement', ['reintubation', 'tracheostomy']) }}) as other_airway,
        bool_or({{ contains_any('entries.statement', ['endotracheal tube|insertion']) }}) as insertion
    from entries
    left join wordings on entries.statement = wordings.statement
    where not entries.is_plan
    group by entries.patientunitstayid, entries.chartoffset
),

compared as (
    select
        *,
        other_airway and not coalesce(lag(other_airway) over in_order, false) as adds_airway,
        insertion and not coalesce(lag(insertion) over in_order, false) as adds_insertion,
        lag(removal) over in_order as had_removal,
        lag(ventilation) over in_order as had_ventilation,
        lag(noninvasive) over in_order as had_mask
    from listed
    window in_order as (partition by patientunitstayid order by chartoffset)
),

plans as (
    select
        patientunitstayid,
        chartoffset,
        bool_or(measure = 'InvasiveVent') as plans_ventilation
    from classified
    where is_plan
    group by patientunitstayid, chartoffset
),

-- Invasive ventilation is news in a care plan, after a note that had none or only a mask's, and beside a new airway.
timeline as (
    select
        patientunitstayid,
        chartoffset,
        notes.chartoffset is not null as is_note,
        notes.adds_airway or (notes.ventilation and notes.had_removal) as is_not_extubation,
        notes.removal and notes.ventilation and notes.had_removal and notes.had_ventilation as repeats_both,
        max(case
            when plans.plans_ventilation then chartoffset
            when notes.ventilation and (notes.had_ventilation is not true or notes.had_mask) then chartoffset
            when notes.ventilation and (notes.adds_airway or notes.adds_insertion) then chartoffset
        end) over so_far as last_news,
        max(case when not plans.plans_ventilation then chartoffset end) over so_far as last_plan_without
    from compared as notes
    full outer join plans using (patientunitstayid, chartoffset)
    window so_far as (partition by patientunitstayid order by chartoffset)
)

select
    patientunitstayid,
    chartoffset,
    -- A removal of the tube is no extubation beside a new airway, or if it is repeated beside ventilation.
    coalesce(is_not_extubation, false) as is_not_extubation,
    -- Ventilation is stale if it is repeated together with the removal, or after a care plan has ended it.
    coalesce(repeats_both or last_plan_without > last_news, false) as is_ventilation_stale
from timeline
where is_note and patientunitstayid is not null
