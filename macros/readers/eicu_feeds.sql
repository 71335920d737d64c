{# 1 if a table has any row of the stay, and otherwise 0. #}
{% macro stay_feeds(table, stay) -%}
    case when {{ stay }} in (select distinct fed.patientunitstayid from {{ table }} as fed) then 1 else 0 end
{%- endmacro %}

{# 1 if a table has any row of any stay in the stay's hospital, and otherwise 0. #}
{% macro hospital_feeds(table, stay) -%}
    case when {{ stay }} in (
        select stay_id from {{ ref('eicu_stays') }} as every_stay
        where hospitalid in (
            select hospitalid from {{ ref('eicu_stays') }} as fed_stays
            where stay_id in (select fed.patientunitstayid from {{ table }} as fed)
        )
    ) then 1 else 0 end
{%- endmacro %}
