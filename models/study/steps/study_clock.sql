-- Every whole hour of a stay from entry, which is hour 0, up to and including ICU exit.
with stays as (
    select
        source,
        stay_id,
        cast(greatest(floor({{ elapsed('hour', 'intime', 'outtime') }}), 0) as integer) as last_hour
    from {{ ref('study_bounds') }}
),

counted as (
    select
        *,
        {{ each_integer(0, 'last_hour') }} as nth
    from stays
)

select
    source,
    stay_id,
    cast(nth as integer) as hour
from counted
