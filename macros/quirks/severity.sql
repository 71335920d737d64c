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

{# In mimic-code's APS III, chronic kidney disease of stage 4 or 5 rules out acute renal failure too. #}
{% macro quirk_score_rules__kidney_codes(code_list) -%}
    {{ return('apsiii' if icu_concepts.option('score_rules') == 'as_coded' else code_list) }}
{%- endmacro %}

{# mimic-code's LODS takes a prothrombin time under 3 s for an activity under 25%, which is a long time. #}
{% macro quirk_score_rules__prothrombin() -%}
    {{ 'when pt_min < 3 then 1' if icu_concepts.option('score_rules') == 'as_coded' }}
{%- endmacro %}

{# mimic-code's LODS gives 0 to supported lungs without a gas. #}
{% macro quirk_unknown_values__lungs(condition) -%}
    {{ 'supported_pf_ratio is null' if icu_concepts.option('unknown_values') == 'scored' else condition }}
{%- endmacro %}

{# mimic-code does not round MELD with sodium. #}
{% macro quirk_score_rules__meld(whole, unrounded) -%}
    {{ unrounded if icu_concepts.option('score_rules') == 'as_coded' else whole }}
{%- endmacro %}

{# mimic-code gives the lowest MELD to a stay without any result. #}
{% macro quirk_unknown_values__meld() -%}
    {{ 'or true' if icu_concepts.option('unknown_values') == 'scored' }}
{%- endmacro %}

{# mimic-code gives a known patient of unknown age the points of the oldest. #}
{% macro quirk_unknown_values__age(points) -%}
    {{ 'case when is_known_patient then coalesce(' ~ points ~ ', 4) end' if icu_concepts.option('unknown_values') == 'scored' else points }}
{%- endmacro %}

{# Where the urine of a short stay is not scaled up, APACHE II's limit is cut in proportion. #}
{% macro quirk_part_day_urine__apache(ml_a_day) -%}
    {{ icu_concepts.as_compared(ml_a_day ~ ' * coalesce(urine.hours_covered, 24) / 24') if icu_concepts.option('part_day_urine') == 'as_charted' else ml_a_day }}
{%- endmacro %}

{# mimic-code's SAPS II takes the urine of the 24 hours after entry as it is, without that of the moment of entry. #}
{% macro quirk_part_day_urine__sapsii(scaled, urine) -%}
    {%- if icu_concepts.option('part_day_urine') == 'as_charted' -%}
    (
        select stays.stay_id, {{ icu_concepts.exact_sum('voided.urineoutput') }} as urineoutput
        from stays
        inner join {{ urine }} as voided
            on stays.stay_id = voided.stay_id and stays.intime < voided.charttime and stays.window_end >= voided.charttime
        group by stays.stay_id
    )
    {%- else -%}
    {{ scaled }}
    {%- endif -%}
{%- endmacro %}
