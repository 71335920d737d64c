-- Written by `make generate` from models/mimiciv/medication/antibiotic.sql. Edit that, not this.
-- Antibiotic orders by a systemic route, with the ICU stay in which each began. Names are in the seed drug_names.
{% set excluded = antibiotic_exclusions() %}

with antibiotics as (
    {{ drugs_named_for('antibiotic', options=['drug_lists']) }}
),

systemic as (
    select distinct
        prescriptions.drug,
        prescriptions.route
    from {{ ref('stg_prescriptions') }} as prescriptions
    inner join antibiotics on prescriptions.drug = antibiotics.drug
    where
        not {{ contains_any('prescriptions.drug', excluded.name_fragments) }}
        and (not antibiotics.is_antifungal or {{ option_is('antibiotic_antifungals', 'true') }})
        and {{ is_systemic_route('prescriptions.route') }}
        and prescriptions.drug_type <> '{{ excluded.drug_type }}'
)

select
    prescriptions.subject_id,
    prescriptions.hadm_id,
    stays.stay_id,
    prescriptions.drug as antibiotic,
    prescriptions.route,
    prescriptions.starttime,
    prescriptions.stoptime
from {{ ref('stg_prescriptions') }} as prescriptions
inner join systemic on prescriptions.drug = systemic.drug and prescriptions.route = systemic.route
left join {{ ref('stg_icustays') }} as stays
    on
        prescriptions.hadm_id = stays.hadm_id
        and prescriptions.starttime >= stays.intime
        and prescriptions.starttime < stays.outtime
where
    {{ runs_forward('prescriptions.starttime', 'prescriptions.stoptime') }}
    -- With the original list, a carrier counts if anyone had the same drug by the same route as the main one.
    and (prescriptions.drug_type <> '{{ excluded.drug_type }}' or {{ option_is('drug_lists', 'original') }})
