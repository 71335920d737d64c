-- How many source rows the study tables leave out, and why.
select
    source,
    'measurements' as study_table,
    name,
    reason,
    rejected_rows
from {{ ref('rejected_readings') }}
union all
select
    source,
    'drugs' as study_table,
    name,
    reason,
    rejected_rows
from {{ ref('rejected_drugs') }}
union all
select
    source,
    'diagnoses' as study_table,
    name,
    reason,
    rejected_rows
from {{ ref('rejected_diagnoses') }}
