{# Vincent 1996. Doses are in mcg/kg/min, urine in mL a day. #}
{% macro sofa_bands() %}
    {{ return({
        'respiration': [
            [4, 'ventilated_pf_ratio', '<', 100],
            [3, 'ventilated_pf_ratio', '<', 200],
            [2, 'pf_ratio', '<', 300],
            [1, 'pf_ratio', '<', 400],
        ],
        'coagulation': [
            [4, 'platelets', '<', 20],
            [3, 'platelets', '<', 50],
            [2, 'platelets', '<', 100],
            [1, 'platelets', '<', 150],
        ],
        'liver': [
            [4, 'bilirubin', '>=', 12.0],
            [3, 'bilirubin', '>=', 6.0],
            [2, 'bilirubin', '>=', 2.0],
            [1, 'bilirubin', '>=', 1.2],
        ],
        'cardiovascular': [
            [4, 'dopamine', '>', 15], [4, 'epinephrine', '>', 0.1], [4, 'norepinephrine', '>', 0.1],
            [3, 'dopamine', '>', 5], [3, 'epinephrine', '<=', 0.1], [3, 'norepinephrine', '<=', 0.1],
            [2, 'dopamine', '>', 0], [2, 'dobutamine', '>', 0],
            [1, 'mean_pressure', '<', 70],
        ],
        'cns': [
            [4, 'gcs', '<', 6],
            [3, 'gcs', 'between', [6, 9]],
            [2, 'gcs', 'between', [10, 12]],
            [1, 'gcs', 'between', [13, 14]],
        ],
        'renal': [
            [4, 'creatinine', '>=', 5.0], [4, 'urine', '<', 200],
            [3, 'creatinine', '>=', 3.5], [3, 'urine', '<', 500],
            [2, 'creatinine', '>=', 2.0],
            [1, 'creatinine', '>=', 1.2],
        ],
    }) }}
{% endmacro %}

{% macro sofa_rules() %}
    {{ return({
        'drugs': ['epinephrine', 'norepinephrine', 'dopamine', 'dobutamine'],
        'rolling_hours': 24,
        'urine_covered_hours': [22, 30],
        'urine_scaled_to_hours': 24,
    }) }}
{% endmacro %}

{% macro sofa_organs() %}
    {{ return(icu_concepts.sofa_bands() | list) }}
{% endmacro %}

{# A rate as it was set on the pump. Charted rates are worked back from the volume, so 0.1 may be stored as 0.1003. #}
{% macro rate_as_set(rate, drug) -%}
    coalesce(nullif({{ icu_concepts.as_double(icu_concepts.rounded(rate, icu_concepts.pump_decimals(drug))) }}, 0), {{ rate }})
{%- endmacro %}

{# What stands for a dose that is only known to be above a limit. #}
{% macro least_dose() %}{{ return('0.000001') }}{% endmacro %}

{% macro pump_decimals(drug) %}
    {{ return(1 if drug in ('dopamine', 'dobutamine') else 2) }}
{% endmacro %}

{# The SQL of each drug's dose as it meets the bands. #}
{% macro sofa_doses() %}
    {% set doses, arithmetic = {}, icu_concepts.option('threshold_arithmetic') %}
    {% for drug in icu_concepts.sofa_rules().drugs %}
        {% do doses.update({drug: {'binary': drug, 'decimal': icu_concepts.rate_as_set(drug, drug)}[arithmetic]}) %}
    {% endfor %}
    {{ return(doses) }}
{% endmacro %}

{# The ratio that can earn the first day's two lower levels. Where gaps are open, a ventilated one cannot. #}
{% macro first_day_pf_ratio() -%}
    {{ {
        'open': 'unventilated_pf_ratio', 'closed': 'least(unventilated_pf_ratio, ventilated_pf_ratio)',
    }[icu_concepts.option('band_gaps')] }}
{%- endmacro %}

{#
    A column of points for each organ. `columns` gives the SQL of the quantities that no column is named after.
    The quantities in `above_zero` count as missing unless they are positive.
#}
{% macro sofa_organ_scores(columns={}, above_zero=[]) -%}
    {%- set quantities = dict(icu_concepts.sofa_doses(), **columns) -%}
    {%- for name in above_zero -%}
        {%- do quantities.update({name: 'case when ' ~ name ~ ' > 0 then ' ~ quantities[name] ~ ' end'}) -%}
    {%- endfor -%}
    {{ icu_concepts.component_points(icu_concepts.sofa_bands(), quantities) }}
{%- endmacro %}

{# Each organ's worst score over this hour and those before it, in a table with a row for every `hr` of a stay. #}
{% macro sofa_rolling_scores() -%}
    {%- for organ in icu_concepts.sofa_organs() -%}
        max({{ organ }}) over (
            partition by stay_id order by hr rows between {{ icu_concepts.sofa_rules().rolling_hours - 1 }} preceding and current row
        ) as {{ organ }}_worst{{ ',\n    ' if not loop.last }}
    {%- endfor -%}
{%- endmacro %}

{#
    Each hour of a clock from hour 0 on, with the worst of the evidence that falls in it, its points, and the rolling
    points. `further_measures` are pivoted too, for `columns` to use.
#}
{% macro sofa_by_hour(clock, evidence, further_measures=[], columns={}) -%}
with measured as (
    select
        stay_id,
        endtime,
        {{ icu_concepts.pivot('min', ['unventilated_pf_ratio', 'ventilated_pf_ratio', 'platelets', 'mean_pressure', 'gcs']) }},
        min(case when measure in ('unventilated_pf_ratio', 'ventilated_pf_ratio') then reading end) as pf_ratio,
        {# Of several urine rows in an hour, the best counts. #}
        {{ icu_concepts.pivot('max', icu_concepts.sofa_rules().drugs + ['bilirubin', 'creatinine', 'urine'] + further_measures) }}
    from (select *, {{ icu_concepts.hour_ending('charttime') }} as endtime from {{ evidence }}) as evidence
    group by stay_id, endtime
),

scored as (
    select *, {{ icu_concepts.sofa_organ_scores(columns) }}
    from {{ clock }}
    left join measured using (stay_id, endtime)
),

{# The hours before entry feed the rolling scores, and are then left out. #}
rolling as (
    select *, {{ icu_concepts.sofa_rolling_scores() }}
    from scored
)

select * from rolling
where hr >= 0
{%- endmacro %}

{% macro sofa_hour_columns() -%}
    {%- set organs = icu_concepts.sofa_organs() -%}
    unventilated_pf_ratio as pao2fio2ratio_novent,
    ventilated_pf_ratio as pao2fio2ratio_vent,
    epinephrine as rate_epinephrine,
    norepinephrine as rate_norepinephrine,
    dopamine as rate_dopamine,
    dobutamine as rate_dobutamine,
    mean_pressure as meanbp_min,
    gcs as gcs_min,
    urine as uo_24hr,
    bilirubin as bilirubin_max,
    creatinine as creatinine_max,
    platelets as platelet_min,
    {{ organs | join(', ') }},
    {% for organ in organs %}coalesce({{ organ }}_worst, 0) as {{ organ }}_24hours, {% endfor %}
    coalesce({{ organs | join('_worst, 0) + coalesce(') }}_worst, 0) as sofa_24hours
{%- endmacro %}

{# A day's urine, from a row of `urine_output_rate` that covers about a day or, by option, more; otherwise NULL. #}
{% macro sofa_daily_urine() -%}
    {%- set rules = icu_concepts.sofa_rules() -%}
    {%- set shortest, longest = rules.urine_covered_hours -%}
    case when uo_tm_24hr >= {{ shortest }} and (uo_tm_24hr <= {{ longest }} or {{ icu_concepts.option_is('sparse_urine', 'scored') }})
        then {{ icu_concepts.comparable(
            'urineoutput_24hr / ' ~ icu_concepts.as_double('uo_tm_24hr') ~ ' * ' ~ rules.urine_scaled_to_hours
        ) }}
    end
{%- endmacro %}
