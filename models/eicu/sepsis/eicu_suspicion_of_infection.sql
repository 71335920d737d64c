-- Each antibiotic with the best evidence of infection in its window: a culture, paired as on MIMIC-IV (Seymour 2016),
-- or else a diagnosis of infection. Few of eICU's hospitals report cultures, so this is an approximation.
{% set windows = culture_windows() %}

-- One note often lists both a culture and an antibiotic. So a culture of the same minute always counts.
with candidates as (
    {{ culture_candidates(ref('eicu_antibiotic_orders'), ref('eicu_cultures'), pairs_simultaneous='true') }}
),

pairs as (
    {{ pair_cultures(ref('eicu_antibiotic_orders'), 'candidates', culture_choices().concept) }}
),

problems as (
    select
        patientunitstayid,
        diagnosisoffset,
        diagnosisstring as problem
    from {{ ref('stg_eicu_diagnosis') }}
    union all
    select
        patientunitstayid,
        0 as diagnosisoffset,
        apacheadmissiondx as problem
    from {{ ref('stg_eicu_patient') }}
),

listed as (
    {{ labelled_rows('problems', 'problem', ref('eicu_conditions'), 'infection') }}
),

infections as (
    select * from listed
    where problem not in (
        select distinct ruled_out.problem from listed as ruled_out
        where ruled_out.measure = 'no_infection'
    )
),

diagnosed as (
    select distinct
        pairs.subject_id,
        pairs.ab_id
    from pairs
    inner join infections on pairs.stay_id = infections.patientunitstayid
    where
        {{ elapsed('hour', 'pairs.antibiotic_time', at_offset('infections.diagnosisoffset')) }}
        between -{{ windows.hours_before }} and {{ windows.hours_after }}
),

judged as (
    select
        pairs.*,
        orders.antibiotic_source,
        case
            when pairs.positive_culture >= 0 then 'culture'
            when pairs.specimen is not null then 'documented_culture'
            when diagnosed.ab_id is not null then 'diagnosis'
            else 'antibiotic_only'
        end as evidence
    from pairs
    inner join {{ ref('eicu_antibiotic_orders') }} as orders
        on pairs.subject_id = orders.subject_id and pairs.ab_id = orders.ab_id
    left join diagnosed on pairs.subject_id = diagnosed.subject_id and pairs.ab_id = diagnosed.ab_id
),

decided as (
    select
        *,
        case
            when evidence in ({{ literals(sufficient_infection_evidence()) }})
                then coalesce(suspected_infection_time, antibiotic_time)
        end as onset
    from judged
)

select
    stay_id as patientunitstayid,
    ab_id,
    antibiotic,
    {{ offset_of('antibiotic_time') }} as antibiotic_offset,
    case when onset is null then 0 else 1 end as suspected_infection,
    {{ offset_of('onset') }} as suspected_infection_offset,
    {{ offset_of('culture_time') }} as culture_offset,
    specimen,
    nullif(positive_culture, -1) as positive_culture,
    evidence,
    antibiotic_source,
    {{ hospital_feeds(ref('stg_eicu_microlab'), 'stay_id') }} as hospital_reports_cultures
from decided
