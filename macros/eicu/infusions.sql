{# An infusion is charted as point readings, mostly hourly. One is taken to hold until the next, for at most this long. #}
{% macro eicu_infusion_rules() %}
    {{ return({'hold_hours': 4}) }}
{% endmacro %}

{# The SOFA drugs' measures for evidence that gives only a lower limit of the dose. #}
{% macro dose_floors() %}
    {% set floors = {} %}
    {% for drug in icu_concepts.sofa_rules().drugs %}
        {% do floors.update({drug: drug ~ '_above'}) %}
    {% endfor %}
    {{ return(floors) }}
{% endmacro %}

{# For SOFA's bands: each drug's dose, or one just above its lower limit. An unknown dose so earns the drug's lowest tier. #}
{% macro doses_or_floors() %}
    {% set columns = {} %}
    {% for drug, floor in icu_concepts.dose_floors().items() %}
        {% do columns.update({drug: 'greatest(' ~ drug ~ ', ' ~ floor ~ ' + 0.000001)'}) %}
    {% endfor %}
    {{ return(columns) }}
{% endmacro %}

{% macro has_unknown_dose() -%}
    case when coalesce({{ icu_concepts.dose_floors().values() | join(', ') }}) is null then 0 else 1 end
{%- endmacro %}

{# A column for each drug: 1 if any row of the group is of it, and otherwise `absent`. #}
{% macro drug_flags(drugs, absent=0) -%}
    {%- for drug in drugs -%}
        max(case when measure = '{{ drug }}' then 1 else {{ absent }} end) as {{ drug }}{{ ',\n    ' if not loop.last }}
    {%- endfor -%}
{%- endmacro %}

{# The infusions as SOFA's evidence, seen at `time`. One of unknown dose is only known to be above 0. #}
{% macro infusion_evidence(time) -%}
    select
        stay_id,
        {{ time }} as charttime,
        case when vaso_rate is null then drug || '_above' else drug end as measure,
        coalesce(vaso_rate, 0) as reading
    from {{ ref('eicu_vasoactive_infusions') }}
{%- endmacro %}
