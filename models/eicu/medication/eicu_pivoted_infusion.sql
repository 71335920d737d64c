-- Which vasoactive drugs or heparin were charted at each time, at any rate. Names are in the seed eicu_infusion_names.
with infusions as (
    {{ labelled_rows(ref('stg_eicu_infusiondrug'), 'drugname', ref('eicu_infusion_names'), 'pivoted_infusion') }}
)

select
    patientunitstayid,
    infusionoffset as chartoffset,
    {{ drug_flags(['dopamine', 'dobutamine'], absent='null') }},
    {{ drug_flags(['norepinephrine', 'phenylephrine', 'epinephrine', 'vasopressin', 'milrinone', 'heparin']) }}
from infusions
group by patientunitstayid, infusionoffset
