-- Systemic antibiotics, numbered within each stay: orders that their name, class or code shows to be one, and the
-- first mention of each in the treatment list. Cultures are paired within a stay, so it stands in for the patient.
{% set rules, excluded = eicu_antibiotic_rules(), antibiotic_exclusions() %}

with orders as (
    select
        *,
        drugname as drug,
        coalesce(drugname, '') as name,
        upper(trim(coalesce(routeadmin, ''))) as route
    from {{ ref('stg_eicu_medication') }}
    where
        coalesce(drugordercancelled, 'No') = 'No'
        and {{ runs_forward('nullif(drugstartoffset, 0)', 'nullif(drugstopoffset, 0)') }}
),

named as (
    {{ drugs_named_for('antibiotic', 'orders', options=['drug_lists']) }}
),

treatments as (
    {{ treatments_for('antibiotic') }}
),

antibiotics as (
    select
        orders.patientunitstayid,
        coalesce(orders.drugname, codes.drug, 'unnamed antibiotic') as antibiotic,
        -- An offset of 0 means that the time is unknown.
        coalesce(nullif(orders.drugstartoffset, 0), nullif(orders.drugorderoffset, 0)) as startoffset,
        'medication' as antibiotic_source
    from orders
    left join named on orders.drug = named.drug
    left join {{ ref('eicu_medications') }} as codes
        on orders.drughiclseqno = codes.drughiclseqno and codes.concept in ('antibiotic', 'topical_antibiotic')
    where
        (named.drug is not null or orders.gtc = {{ rules.therapeutic_class }} or codes.concept = 'antibiotic')
        and (not coalesce(named.is_antifungal, false) or {{ option_is('antibiotic_antifungals', 'true') }})
        and coalesce(codes.concept, '') <> 'topical_antibiotic'
        and not {{ contains_any('orders.name', excluded.name_fragments + rules.not_a_dose) }}
        and orders.route not in ({{ literals(excluded.routes + rules.local_routes) }})
        and not {{ contains_any('orders.route', excluded.route_fragments + rules.local_route_fragments) }}
    union all
    select
        patientunitstayid,
        treatmentstring as antibiotic,
        min(treatmentoffset) as startoffset,
        'treatment' as antibiotic_source
    from treatments
    group by patientunitstayid, treatmentstring
)

select
    patientunitstayid as subject_id,
    patientunitstayid as stay_id,
    patientunitstayid as hadm_id,
    row_number() over (
        partition by patientunitstayid order by startoffset nulls first, antibiotic, antibiotic_source
    ) as ab_id,
    antibiotic,
    {{ at_offset('startoffset') }} as antibiotic_time,
    antibiotic_source
from antibiotics
