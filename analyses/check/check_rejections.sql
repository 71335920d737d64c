-- How many source rows were left out for their value.
{{ config(enabled=input_of('mimic-iv') != '') }}

select
    source_table,
    label,
    reason,
    sum(rejected_rows) as rejected_rows
from {{ ref('rejected_measurements') }}
group by source_table, label, reason
