-- Each distinct weight in kg. eICU's are often mistyped, so only those above 20 and up to 300 count.
select distinct
    patientunitstayid as stay_id,
    {{ at_offset('chartoffset') }} as charttime,
    weight_type,
    {% if option('weight_precision') == 'grams' %}
    {{ as_double(rounded('weight', 3)) }} as weight
    {% else %}
    weight
    {% endif %}
from {{ ref('eicu_weights') }}
where {{ is_plausible_weight('weight') }}
