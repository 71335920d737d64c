{# mimic-code matches a gas by its admission alone, and so drops one that names none. #}
{% macro quirk_labs_without_admission__gases(by_patient) -%}
    {{ 'stays.hadm_id = bg.hadm_id' if icu_concepts.option('labs_without_admission') == 'dropped' else by_patient }}
{%- endmacro %}

{# mimic-code scores the gases of the whole stay, in LODS and in APS III. #}
{% macro quirk_score_gas_window(until) -%}
    {{ 'stays.outtime' if icu_concepts.option('score_gas_window') == 'whole_stay' else until }}
{%- endmacro %}

{# mimic-code's APS III scores the blood gases of the whole stay. #}
{% macro quirk_score_gas_window__apsiii(is_in_first_day) -%}
    {{ 'is_in_stay' if icu_concepts.option('score_gas_window') == 'whole_stay' else is_in_first_day }}
{%- endmacro %}

{# mimic-code scores the best PaO2, and lets any PaO2 hide every gradient. #}
{% macro quirk_apsiii_oxygenation(worst) -%}
    {{ 'coalesce(min(pao2_points), max(aado2_points))' if icu_concepts.option('apsiii_oxygenation') == 'best_of_some' else worst }}
{%- endmacro %}

{# mimic-code never calculates a gradient. #}
{% macro quirk_apsiii_oxygenation__gradient(gradient) -%}
    {{ 'bg.aado2' if icu_concepts.option('apsiii_oxygenation') == 'best_of_some' else gradient }}
{%- endmacro %}

{# mimic-code scores a PaO2 only without ventilation and without a high FiO2. #}
{% macro quirk_apsiii_oxygenation__pao2() -%}
    {{ 'when is_ventilated or is_high_fio2 then null' if icu_concepts.option('apsiii_oxygenation') == 'best_of_some' }}
{%- endmacro %}

{# Under ventilation, mimic-code waives the points of every rate that is below normal. #}
{% macro quirk_apsiii_ventilation_waiver(is_waived) -%}
    {{ 'resp_rate >= 0 and resp_rate < 14' if icu_concepts.option('apsiii_ventilation_waiver') == 'below_14' else is_waived }}
{%- endmacro %}

{# In mimic-code, an admission without any diagnosis code cannot have acute renal failure. #}
{% macro quirk_apsiii_uncoded_admission(diagnoses) -%}
    {%- if icu_concepts.option('apsiii_uncoded_admission') == 'ruled_out' -%}
    and stays.hadm_id in (select distinct coded.hadm_id from {{ diagnoses }} as coded)
    {%- endif -%}
{%- endmacro %}

{# mimic-code gives a point from a urea nitrogen of 7.5 mg/dL. #}
{% macro quirk_lods_urea_threshold(mg_per_dl) -%}
    {{ 7.5 if icu_concepts.option('lods_urea_threshold') == 'from_7.5' else mg_per_dl }}
{%- endmacro %}

{# mimic-code scores the kidneys only if all three of their quantities are known. #}
{% macro quirk_lods_renal_inputs() -%}
    {%- if icu_concepts.option('lods_renal_inputs') == 'all' -%}
    when bun_max is null or creatinine_max is null or urineoutput is null then null
    {%- endif -%}
{%- endmacro %}
