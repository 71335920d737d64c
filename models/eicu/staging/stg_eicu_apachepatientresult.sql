{% set results = [
    'apachescore', 'acutephysiologyscore', 'predictedicumortality', 'predictedhospitalmortality', 'predictediculos',
    'predictedhospitallos', 'predventdays',
] %}

-- The results are read as text, like the two mortalities in eICU's own schema, so that no cell stops a build.
select
    patientunitstayid,
    apacheversion,
    {% for result in results %}
    {{ scientific_number_in(result) }} as {{ result }},
    {% endfor %}
    -- The names of the cells that hold something other than a number.
    concat_ws(
        ',',
        {% for result in results %}
        case
            when trim({{ result }}) <> '' and {{ scientific_number_in(result) }} is null then '{{ result }}'
        end{{ ',' if not loop.last }}
        {% endfor %}
    ) as unreadable
from {{ read_source('eicu_crd', 'apachepatientresult') }} as apachepatientresult
