-- Which vasoactive drugs or heparin were charted at each time. Names are in the seed eicu_infusion_names.
with charted as (
    {{ labelled_rows(ref('stg_eicu_infusiondrug'), 'drugname', ref('eicu_infusion_names'), 'pivoted_infusion') }}
),

infusions as (
    select
        patientunitstayid,
        infusionoffset,
        case when {{ is_running(charted_rate()) }} then measure end as measure
    from charted
)

select
    patientunitstayid,
    infusionoffset as chartoffset,
    {{ drug_flags(['dopamine', 'dobutamine'], absent='null') }},
    {{ drug_flags(['norepinephrine', 'phenylephrine', 'epinephrine', 'vasopressin', 'milrinone', 'heparin']) }}
from infusions
group by patientunitstayid, infusionoffset
