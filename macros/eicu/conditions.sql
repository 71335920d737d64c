{# Each mention of `continuous` dialysis, or of `any_acute`: any kind in a patient who is not on chronic dialysis. #}
{% macro eicu_dialysis(kind) -%}
with treatments as (
    {{ icu_concepts.treatments_for(['kdigo_stages', 'acute_dialysis', 'chronic_dialysis']) }}
),

chronic as (
    {{ icu_concepts.known_conditions('chronic_dialysis') }}
    union distinct
    select patientunitstayid, measure as condition from treatments where measure = 'chronic_dialysis'
)

select distinct treatments.patientunitstayid as stay_id, {{ icu_concepts.at_offset('treatments.treatmentoffset') }} as charttime
from treatments
left join chronic on treatments.patientunitstayid = chronic.patientunitstayid
where {{ {'continuous': "treatments.measure = 'continuous_dialysis'", 'any_acute': 'chronic.patientunitstayid is null'}[kind] }}
{%- endmacro %}
