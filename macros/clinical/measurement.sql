{% macro blood_gas_rules() %}
    {{ return({
        'arterial_specimen': 'ART.',
        'fio2_look_back_hours': 4,
        'dry_air_mmhg': 713,
        'respiratory_quotient': 0.8,
    }) }}
{% endmacro %}

{% macro gcs_rules() %}
    {{ return({
        'intubated_text': 'No Response-ETT',
        'intubated_total': 15,
        'carry_below_hours': 6,
        'normal': {'motor': 6, 'verbal': 5, 'eyes': 4},
    }) }}
{% endmacro %}

{# Whether a `reading` is a component of the GCS, and below 1 or above its normal score. #}
{% macro is_off_gcs_scale() -%}
    ({% for component, highest in icu_concepts.gcs_rules().normal.items() -%}
        (measure = '{{ component }}' and reading not between 1 and {{ highest }}){{ ' or ' if not loop.last }}
    {%- endfor %})
{%- endmacro %}

{# The sum of the three components, of which a missing one counts as normal. #}
{% macro gcs_total(motor, verbal, eyes) -%}
    {%- set normal = icu_concepts.gcs_rules().normal -%}
    coalesce({{ motor }}, {{ normal.motor }}) + coalesce({{ verbal }}, {{ normal.verbal }}) + coalesce({{ eyes }}, {{ normal.eyes }})
{%- endmacro %}

{# The alveolar gas equation at sea level, less the measured pO2. FiO2 is in percent. #}
{% macro alveolar_arterial_gradient(fio2, pco2, po2) -%}
    {%- set rules = icu_concepts.blood_gas_rules() -%}
    {{ fio2 }} / 100 * {{ rules.dry_air_mmhg }} - {{ pco2 }} / {{ rules.respiratory_quotient }} - {{ po2 }}
{%- endmacro %}

{% macro is_arterial(specimen) -%}
    {{ specimen }} = '{{ icu_concepts.blood_gas_rules().arterial_specimen }}'
{%- endmacro %}

{% macro arterial_gases(gases) -%}
    select * from {{ gases }} where {{ icu_concepts.is_arterial('specimen') }}
{%- endmacro %}

{# For each time of a gas, the latest FiO2 `reading` of the hours up to it; of simultaneous ones, the highest. #}
{% macro latest_fio2(gases, chart, by) -%}
    {%- set valid_until = icu_concepts.add_hours('charted.charttime', icu_concepts.blood_gas_rules().fio2_look_back_hours) -%}
    select {{ by }}, charttime, reading
    from (
        select
            gases.{{ by }},
            gases.charttime,
            charted.reading,
            row_number() over (
                partition by gases.{{ by }}, gases.charttime order by charted.charttime desc, charted.reading desc
            ) as recency
        from {{ gases }} as gases
        inner join (
            select {{ by }}, charttime, reading, {{ icu_concepts.each_day('charttime', valid_until) }} as calendar_day
            from {{ chart }} as charted
            where reading is not null
        ) as charted
            on gases.{{ by }} = charted.{{ by }}
            and {{ icu_concepts.day_of('gases.charttime') }} = charted.calendar_day
            and gases.charttime between charted.charttime and {{ valid_until }}
    ) as recent
    where recency = 1
{%- endmacro %}
