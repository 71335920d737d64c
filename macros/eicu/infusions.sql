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
        {% do columns.update({drug: 'greatest(' ~ doses[drug] ~ ', ' ~ floor ~ ' + ' ~ icu_concepts.least_dose() ~ ')'}) %}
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
{% macro charted_doses(weights=none) -%}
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
{{ icu_concepts.join_weight(weights or ref('eicu_weight_durations'), 'readings', boundary='new') }}
{%- endmacro %}

{# Ends a query: turns the readings of its step `doses` into the intervals in which each drug ran. #}
{% macro held_infusions() -%}
-- A drug has stopped only if every reading of it at that time is 0. Of several doses the highest counts.
states as (
    select
        stay_id,
        drug,
        charttime,
        bool_or(rate is null or rate > 0) as is_running,
        -- Rounding undoes the division, which would put 6.86 mcg/min at 68.6 kg just above SOFA's limit of 0.1.
        {{ icu_concepts.as_double(icu_concepts.rounded('max(case when dose > 0 and dose <= at_most then dose end)', 9)) }} as vaso_rate,
        lead(charttime) over (partition by stay_id, drug order by charttime) as next_time
    from doses
    group by stay_id, drug, charttime
)

select
    states.stay_id,
    states.drug,
    states.charttime as starttime,
    least(
        states.next_time, {{ icu_concepts.add_hours('states.charttime', icu_concepts.eicu_infusion_rules().hold_hours) }}, stays.outtime
    ) as endtime,
    states.vaso_rate
from states
inner join {{ ref('eicu_stays') }} as stays on states.stay_id = stays.stay_id
where states.is_running and states.charttime < stays.outtime
{%- endmacro %}
