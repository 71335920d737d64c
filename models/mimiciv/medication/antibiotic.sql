-- Antibiotic orders by a systemic route, with the ICU stay in which each began. Names are in the seed drug_names.
{% set excluded = antibiotic_exclusions() %}

with antibiotics as (
    {{ drugs_named_for('antibiotic') }}
),

systemic as (
    select distinct
        prescriptions.drug,
        prescriptions.route
    from {{ ref('stg_prescriptions') }} as prescriptions
    inner join antibiotics on prescriptions.drug = antibiotics.drug
    where
        not {{ contains_any('prescriptions.drug', excluded.name_fragments) }}
        and prescriptions.route not in ({{ literals(excluded.routes) }})
        and not {{ contains_any('prescriptions.route', excluded.route_fragments) }}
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
