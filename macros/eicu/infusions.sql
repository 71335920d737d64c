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
    {% set columns, doses = {}, icu_concepts.sofa_doses() %}
    {% for drug, floor in icu_concepts.dose_floors().items() %}
        {% do columns.update({drug: 'greatest(' ~ doses[drug] ~ ', ' ~ floor ~ ' + 0.000001)'}) %}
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
{% macro infusion_evidence(infusions, time) -%}
    select
        stay_id,
        {{ time }} as charttime,
        case when vaso_rate is null then drug || '_above' else drug end as measure,
        coalesce(vaso_rate, 0) as reading
    from {{ infusions }}
{%- endmacro %}

{% macro charted_rate() -%}
    {{ icu_concepts.number_in('drugrate', '^ *([0-9]*[.]?[0-9]+)[.]? *$') }}
{%- endmacro %}

{# Each reading of a vasoactive drug with its `rate` as charted, its `dose` where that can be known, and the limit of belief. #}
{% macro charted_doses() -%}
with charted as (
    {{ icu_concepts.labelled_rows(
        ref('stg_eicu_infusiondrug'), 'drugname', ref('eicu_infusion_names'), ['pivoted_infusion', 'vasoactive']
    ) }}
),

readings as (
    select
        patientunitstayid as stay_id,
        {{ icu_concepts.at_offset('infusionoffset') }} as charttime,
        drugname,
        measure as drug,
        {{ icu_concepts.charted_rate() }} as rate,
        lower({{ icu_concepts.captured('drugname', '[(]([^()]*)[)] *$') }}) as unit,
        case when {{ icu_concepts.is_plausible_weight('patientweight') }} then patientweight end as own_weight
    from charted
)

select
    readings.*,
    limits.at_most,
    readings.rate * units.multiply_by / units.divide_by
    / case when units.divide_by_weight = 1 then coalesce(readings.own_weight, weights.weight) else 1 end as dose
from readings
inner join {{ ref('dose_limits') }} as limits on readings.drug = limits.drug
left join {{ ref('eicu_rate_units') }} as units on readings.unit = units.charted_in and limits.unit = units.unit
{{ icu_concepts.join_weight(ref('eicu_weight_durations'), 'readings', boundary='new') }}
{%- endmacro %}
