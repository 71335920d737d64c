-- Written by `make generate` from models/mimiciv/medication/antibiotic.sql. Edit that, not this.
-- Antibiotic orders by a systemic route, with the ICU stay in which each began. Repeated orders are all kept.

-- Each prescribed `drug` whose name holds an antibiotic's fragment from the seed drug_names, and if it `is_antifungal`.
with named as (
    {{ drugs_named_for('antibiotic', options=['drug_lists']) }}
),

judged as (
    select
        *,
        -- Local forms and allergy tests, by a fragment anywhere in the name and in any letter case.
        {{ contains_any('drug', ['cream', 'desensitization', 'gel', 'ophth oint']) }}
        or (
            {{ contains_any('drug', ['bactroban', 'mupirocin', 'neomycin', 'lock', 'irrigation', 'graded challenge']) }}
            {{ quirk_drug_lists__names() }}
        ) as is_not_systemic
    from named
),

orders as (
    select prescriptions.*
    from {{ ref('stg_prescriptions') }} as prescriptions
    inner join judged on prescriptions.drug = judged.drug
    where
        not judged.is_not_systemic
        -- By default, antifungals count.
        and ({{ option('antibiotic_antifungals') }} or not judged.is_antifungal)
),

-- A base is only the carrier of a mixture.
systemic as (
    select * from orders
    where
        drug_type <> 'BASE'
        and upper(route) in (
            'IV', 'IV BOLUS', 'IV DRIP', 'IV INFUSION', 'IV PUSH', 'IVPB', 'PB', 'IM', 'PO', 'P.O.', 'ORAL', 'PO/IV',
            'PO/NG', 'PO/OG', 'PO OR ENTERAL TUBE', 'NG', 'NGT', 'NG/OG', 'OG', 'OGT', 'G TUBE', 'J TUBE', 'PEG'
        )
)

select
    kept.subject_id,
    kept.hadm_id,
    stays.stay_id,
    kept.drug as antibiotic,
    kept.route,
    kept.starttime,
    kept.stoptime
from {{ quirk_drug_lists__routes('systemic') }} as kept
left join {{ ref('stg_icustays') }} as stays
    on kept.hadm_id = stays.hadm_id and kept.starttime >= stays.intime and kept.starttime < stays.outtime
-- An order that stops before it starts is left out. One with an unknown time is kept.
where coalesce(kept.stoptime >= kept.starttime, true) {{ quirk_reversed_intervals() }}
