-- A drug is filed under one unit stay, and goes to every stay of that hospital stay.
select
    from_stay_id as filed_under,
    stay_id,
    minutes
from {{ ref('eicu_stay_moves') }}
