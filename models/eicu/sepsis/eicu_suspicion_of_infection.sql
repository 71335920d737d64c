-- Each antibiotic with the best evidence of infection in its window: a culture, paired as on MIMIC-IV (Seymour 2016),
-- or else a diagnosis of infection. Few of eICU's hospitals report cultures, so this is an approximation.
-- `pairs` is MIMIC-IV's model `suspicion_of_infection`. One note often lists both a culture and an antibiotic, so here
-- a culture of the same minute counts under every set.
with pairs as (
    select * from {{ ref('eicu_common_suspicion_of_infection') }}
),

-- The problem list, and the admission diagnosis, which counts at admission.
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

-- Those that the seed eicu_conditions lists, with the `measure` that it gives them. An infection counts under whichever
-- organ it is filed. A pattern with two bars passes over the headings, since one that names infection can also
-- hold a kidney stone.
listed as (
    {{ labelled_rows('problems', 'problem', ref('eicu_conditions'), 'infection') }}
),

-- A problem that the seed also rules out, such as a chemical pneumonitis, is no infection. A stay has those of its
-- hospital stay's earlier unit stays too.
infections as (
    select
        stays.patientunitstayid,
        listed.diagnosisoffset + stays.shift as diagnosisoffset
    from listed
    inner join {{ ref('eicu_linked_stays') }} as stays on listed.patientunitstayid = stays.filed_under
    where listed.problem not in (
        select distinct ruled_out.problem from listed as ruled_out
        where ruled_out.measure = 'no_infection'
    )
),

-- A diagnosis has a culture's window: by default from 72 hours before the order to 24 after, both included.
diagnosed as (
    select distinct
        pairs.subject_id,
        pairs.ab_id
    from pairs
    inner join infections on pairs.stay_id = infections.patientunitstayid
    where
        {{ elapsed('hour', 'pairs.antibiotic_time', at_offset('infections.diagnosisoffset')) }}
        between -{{ option('culture_before_hours') }} and {{ option('culture_after_hours') }}
),

judged as (
    select
        pairs.*,
        orders.antibiotic_source,
        -- Only the laboratory's cultures have a result. One from the treatment list has -1.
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

-- By default, a culture of either kind or a diagnosis is enough. Without a culture, the onset is the order's time.
decided as (
    select
        *,
        case
            when evidence in ('culture', 'documented_culture') then suspected_infection_time
            {% if option('infection_evidence_needed') != 'culture' %}
            when evidence = 'diagnosis' then antibiotic_time
            {% endif %}
            {% if option('infection_evidence_needed') == 'nothing' %}
            when evidence = 'antibiotic_only' then antibiotic_time
            {% endif %}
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
    -- 1 if any stay of this hospital has a row in microlab.
    {{ hospital_feeds(ref('stg_eicu_microlab'), 'stay_id') }} as hospital_reports_cultures
from decided
