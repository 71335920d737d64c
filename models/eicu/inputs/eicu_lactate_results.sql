-- Each valid lactate of a stay in mmol/L. Of several at one time the highest counts.
-- Its range is in the seed eicu_lab_items.
with results as (
    {{ eicu_lab_readings('septic_shock', options=['results_as_text']) }}
)

select
    patientunitstayid as subject_id,
    {{ at_offset('labresultoffset') }} as charttime,
    max(reading) as lactate
from results
where reading is not null and patientunitstayid is not null and labresultoffset is not null
group by patientunitstayid, labresultoffset
