{# Ranzani 2025. `dose` is norepinephrine and epinephrine together, in mcg/kg/min; urine rates are in mL/kg/h. #}
{% macro sofa2_bands() %}
    {{ return({
        'gcs': [[4, 'total', '<=', 5], [3, 'total', '<=', 8], [2, 'total', '<=', 12], [1, 'total', '<=', 14]],
        'motor': [[4, 'motor', '<=', 2], [3, 'motor', '<=', 3], [2, 'motor', '<=', 4], [1, 'motor', '<=', 5]],
        'pf_ratio': [[4, 'supported_ratio', '<=', 75], [3, 'supported_ratio', '<=', 150], [2, 'ratio', '<=', 225], [1, 'ratio', '<=', 300]],
        'sf_ratio': [[4, 'supported_ratio', '<=', 120], [3, 'supported_ratio', '<=', 200], [2, 'ratio', '<=', 250], [1, 'ratio', '<=', 300]],
        'pressure': [[1, 'mbp', '<', 70]],
        'drugs': [
            [4, 'dose', '>', 0.4], [4, 'dose_with_other', '>', 0.2], [4, 'dopamine_alone', '>', 40],
            [3, 'dose', '>', 0.2], [3, 'dose_with_other', '>', 0], [3, 'dopamine_alone', '>', 20],
            [2, 'drugs_running', '>', 0],
        ],
        'liver': [
            [4, 'bilirubin_total', '>', 12], [3, 'bilirubin_total', '>', 6], [2, 'bilirubin_total', '>', 3], [1, 'bilirubin_total', '>', 1.2],
        ],
        'kidney': [
            [3, 'creatinine', '>', 3.5], [3, 'urine_24h', '<', 0.3], [3, 'urine_12h', '=', 0],
            [2, 'creatinine', '>', 2], [2, 'urine_12h', '<', 0.5],
            [1, 'creatinine', '>', 1.2], [1, 'urine_6h', '<', 0.5],
        ],
        'hemostasis': [[4, 'platelet', '<=', 50], [3, 'platelet', '<=', 80], [2, 'platelet', '<=', 100], [1, 'platelet', '<=', 150]],
    }) }}
{% endmacro %}

{% macro sofa2_rules() %}
    {{ return({
        'organs': ['brain', 'respiratory', 'cardiovascular', 'liver', 'kidney', 'hemostasis'],
        'organ_support_points': 4,
        'delirium': {'points': 1, 'positive': 'Positive'},
        'spo2_below': 98,
        'spo2_readings_needed': 2,
        'room_air': {'device': 'None', 'fio2': 21},
        'cannula': {'device': 'Nasal cannula', 'fio2': 20, 'per_litre': 4, 'at_most': 44},
        'supporting_statuses': ['InvasiveVent', 'NonInvasiveVent', 'HFNC'],
        'ecmo_circuits': ['VV', 'VA', 'VAV'],
        'circulatory_circuits': ['VA', 'VAV'],
        'dose_drugs': ['norepinephrine', 'epinephrine'],
        'smallest_dose': 0.01,
        'urine_hours': [6, 12, 24],
        'dialysis_criteria': {
            'creatinine_above': 1.2, 'urine_6h_below': 0.3, 'potassium_from': 6.0, 'ph_up_to': 7.20, 'bicarbonate_up_to': 12,
        },
    }) }}
{% endmacro %}

{# A laboratory concept's rows on the days of the patient's stays. #}
{% macro sofa2_results(concept, columns) -%}
    {{ icu_concepts.on_icu_days(concept, columns, by='subject_id', hours_before=icu_concepts.option('sofa2_lookback_hours')) }}
{%- endmacro %}

{# Whether a day that has no dialysis meets the criteria for it. #}
{% macro meets_dialysis_criteria() -%}
    {%- set limits, joined_by = icu_concepts.sofa2_rules().dialysis_criteria, icu_concepts.option('sofa2_dialysis_criteria') -%}
    {%- if joined_by == 'off' -%}
    false
    {%- else -%}
    ({{ icu_concepts.as_compared('creatinine') }} > {{ limits.creatinine_above }}
        {{ joined_by }} {{ icu_concepts.as_compared('urine_6h') }} < {{ limits.urine_6h_below }})
    and ({{ icu_concepts.as_compared('potassium') }} >= {{ limits.potassium_from }}
        or ({{ icu_concepts.as_compared('ph') }} <= {{ limits.ph_up_to }} and {{ icu_concepts.as_compared('bicarbonate') }} <= {{ limits.bicarbonate_up_to }}))
    {%- endif -%}
{%- endmacro %}

{# Ends a query: each day's highest `points` among some steps of it, each with a `stay_id` and an `icu_day`. #}
{% macro worst_by_day(steps) -%}
select stay_id, cast(icu_day as integer) as icu_day, max(points) as points
from (
    {%- for step, points in steps.items() %}
    select stay_id, icu_day, {{ points }} as points from {{ step }}{{ ' union all' if not loop.last }}
    {%- endfor %}
) as evidence
where points is not null
group by stay_id, icu_day
{%- endmacro %}

{# mL/kg/h since the last record that is at least `hours` old. No volume is negative, so its total `so_far` is the highest. #}
{% macro urine_rate_since(hours) -%}
    {%- set earlier = "over (partition by stay_id order by charttime range between unbounded preceding and interval '" ~ hours ~ "' hour preceding)" -%}
    (so_far - max(so_far) {{ earlier }}) / {{ icu_concepts.elapsed('hour', 'max(charttime) ' ~ earlier, 'charttime') }} / weight
{%- endmacro %}

{# Where each organ's points come from, by its column `<organ>_today` and its own. #}
{% macro sofa2_sources() -%}
    {%- for organ in icu_concepts.sofa2_rules().organs -%}
    case when {{ organ }}_today is not null then 'measured' when {{ organ }} is not null then 'carried' else 'assumed' end
        as {{ organ }}_source{{ ',\n    ' if not loop.last }}
    {%- endfor -%}
{%- endmacro %}
