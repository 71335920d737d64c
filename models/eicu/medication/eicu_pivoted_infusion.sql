-- Which vasoactive drugs or heparin were charted at each time.

-- The rows whose name is in the seed eicu_infusion_names, once for each drug that it holds, which is the `measure`.
with charted as (
    {{ labelled_rows(ref('stg_eicu_infusiondrug'), 'drugname', ref('eicu_infusion_names'), 'pivoted_infusion') }}
),

rates as (
    select
        *,
        {{ charted_rate() }} as rate
    from charted
),

-- A drug at a rate of 0 has stopped. One whose rate is missing, or is no number, counts.
infusions as (
    select
        patientunitstayid,
        infusionoffset,
        case when rate is null or rate <> 0 {{ quirk_zero_rate() }} then measure end as drug
    from rates
)

select
    patientunitstayid,
    infusionoffset as chartoffset,
    -- As in eicu-code, these two are NULL where the others are 0.
    max(case when drug = 'dopamine' then 1 end) as dopamine,
    max(case when drug = 'dobutamine' then 1 end) as dobutamine,
    max(case when drug = 'norepinephrine' then 1 else 0 end) as norepinephrine,
    max(case when drug = 'phenylephrine' then 1 else 0 end) as phenylephrine,
    max(case when drug = 'epinephrine' then 1 else 0 end) as epinephrine,
    max(case when drug = 'vasopressin' then 1 else 0 end) as vasopressin,
    max(case when drug = 'milrinone' then 1 else 0 end) as milrinone,
    max(case when drug = 'heparin' then 1 else 0 end) as heparin
from infusions
group by patientunitstayid, infusionoffset
