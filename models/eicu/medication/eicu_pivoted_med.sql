-- Every order time, with flags for vasoactive drugs and anticoagulants. An order is classified by its code or, without
-- one, by the first pattern that its name fits. Both are in the seed eicu_medications.
with orders as (
    select * from {{ ref('stg_eicu_medication') }}
    where
        dosage is not null and drugordercancelled = 'No' and drugstartoffset <> 0
        -- An order that stops before it starts is left out. An offset of 0 means that the time is unknown.
        and (coalesce(nullif(drugstopoffset, 0) >= drugstartoffset, true) {{ quirk_reversed_intervals() }})
),

listed as (
    select medications.* from {{ ref('eicu_medications') }} as medications
    where medications.concept = 'pivoted_med' and {{ in_force('medications', ['drug_lists']) }}
),

uncoded as (
    select distinct drugname from orders
    where drughiclseqno is null
),

by_name as (
    select
        uncoded.drugname,
        listed.drug,
        row_number() over (partition by uncoded.drugname order by listed.priority) as place
    from uncoded
    inner join listed on lower(uncoded.drugname) like listed.name_pattern
),

classified as (
    select
        orders.patientunitstayid,
        nullif(orders.drugorderoffset, 0) as drugorderoffset,
        orders.drugstartoffset as chartoffset,
        nullif(orders.drugstopoffset, 0) as drugstopoffset,
        case when orders.drughiclseqno is null then by_name.drug else by_code.drug end as drug
    from orders
    left join listed as by_code on orders.drughiclseqno = by_code.drughiclseqno
    left join by_name on orders.drugname = by_name.drugname and by_name.place = 1
)

select
    patientunitstayid,
    drugorderoffset,
    chartoffset,
    drugstopoffset,
    max(case when drug = 'norepinephrine' then 1 else 0 end) as norepinephrine,
    max(case when drug = 'epinephrine' then 1 else 0 end) as epinephrine,
    max(case when drug = 'dopamine' then 1 else 0 end) as dopamine,
    max(case when drug = 'dobutamine' then 1 else 0 end) as dobutamine,
    max(case when drug = 'phenylephrine' then 1 else 0 end) as phenylephrine,
    max(case when drug = 'vasopressin' then 1 else 0 end) as vasopressin,
    max(case when drug = 'milrinone' then 1 else 0 end) as milrinone,
    max(case when drug = 'heparin' then 1 else 0 end) as heparin,
    max(case when drug = 'warfarin' then 1 else 0 end) as warfarin
from classified
group by patientunitstayid, drugorderoffset, chartoffset, drugstopoffset
