-- One row for each dose given, infusion or order of the seed drugs, in the drug's own unit and in its class's.
with kept as (
    select
        *,
        row_number() over (
            partition by source, stay_id, drug
            order by
                start_hour, evidence, end_hour nulls last, recorded_hour, route nulls last, dose nulls last,
                doses_per_day nulls last
        ) as nth
    from {{ ref('stay_drugs') }}
    where rejection is null
)

select
    kept.source,
    kept.stay_id,
    kept.drug,
    drugs.drug_class,
    kept.evidence,
    kept.start_hour,
    kept.end_hour,
    kept.route,
    kept.dose,
    drugs.unit,
    kept.doses_per_day,
    kept.dose * case
        when kept.route in ('iv', 'im', 'sc') then drugs.factor_parenteral
        when kept.route = 'enteral' then drugs.factor_enteral
        when kept.route is null and drugs.factor_enteral = drugs.factor_parenteral then drugs.factor_enteral
    end as equivalent_dose,
    drugs.equivalent_of,
    drugs.subclass,
    kept.recorded_hour,
    kept.nth
from kept
inner join {{ ref('drugs') }} as drugs on kept.drug = drugs.drug
