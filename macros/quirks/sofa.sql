{# mimic-code scores a rate as it is stored, unrounded. #}
{% macro quirk_threshold_arithmetic() -%}
    {%- if icu_concepts.option('threshold_arithmetic') == 'binary' -%}
    when vaso_rate is not null then vaso_rate
    {%- endif -%}
{%- endmacro %}

{# mimic-code sees an infusion only if it runs at the hour's end. A drug that is only noted still counts in its hour. #}
{% macro quirk_sofa_infusions() -%}
    {%- if icu_concepts.option('sofa_infusions') == 'sampled' -%}
    where first_hour_start + nth_hour * interval '1' hour <= endtime or (starttime = endtime and vaso_rate is null)
    {%- endif -%}
{%- endmacro %}

{# On the first day, mimic-code misses an infusion that started before the window. #}
{% macro quirk_sofa_infusions__first_day() -%}
    {%- if icu_concepts.option('sofa_infusions') == 'sampled' -%}
    and infusions.starttime >= first_days.window_start
    {%- endif -%}
{%- endmacro %}

{% macro longest_urine_day() %}{{ return(30) }}{% endmacro %}

{# mimic-code leaves urine unscored if the last day's volumes cover too many hours. #}
{% macro quirk_sparse_urine__sofa() -%}
    {%- if icu_concepts.option('sparse_urine') == 'unscored' -%}
    and uo_tm_24hr <= {{ icu_concepts.longest_urine_day() }}
    {%- endif -%}
{%- endmacro %}

{# On the first day, mimic-code gives 1 or 2 points only to a ratio without ventilation. #}
{% macro quirk_band_gaps__sofa(pf_ratio) -%}
    {{ 'unventilated_pf_ratio' if icu_concepts.option('band_gaps') == 'open' else pf_ratio }}
{%- endmacro %}
