-- CLIF records what was given, and no orders. So this has the columns, and no row.
select
    admission_id as filed_under,
    cast(null as {{ text_type() }}) as drug,
    cast(null as timestamp) as starttime,
    cast(null as timestamp) as endtime,
    cast(null as timestamp) as storetime,
    cast(null as {{ text_type() }}) as route,
    {{ as_double('null') }} as amount,
    cast(null as {{ text_type() }}) as amount_unit,
    {{ as_double('null') }} as strength,
    cast(null as {{ text_type() }}) as frequency,
    cast(null as {{ text_type() }}) as rejection
from {{ ref('clif_admissions') }}
where false
