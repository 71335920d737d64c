{# mimic-code ends three bands short of the next, and a value in the gap scores 0. #}
{% macro quirk_band_gaps__oasis(condition) -%}
    {{ condition if icu_concepts.option('band_gaps') == 'closed' else {
        'age < 90': 'age <= 89',
        'heart_rate_max >= 89': 'heart_rate_max between 89 and 106',
        'urineoutput < 1427': 'urineoutput <= 1426.99',
    }[condition] }}
{%- endmacro %}

{# eicu-code leaves gaps between its bands of urine. #}
{% macro quirk_band_gaps__eicu_urine(condition) -%}
    {{ condition if icu_concepts.option('band_gaps') == 'closed' else {
        'urineoutput < 1427': 'urineoutput between 671 and 1426.99',
        'urineoutput < 2544': 'urineoutput between 1427 and 2543.99',
        'urineoutput <= 6896': 'urineoutput between 2544 and 6896',
    }[condition] }}
{%- endmacro %}

{# In eicu-code's pivoted_oasis an age in the gap scores NULL, not 0. #}
{% macro quirk_band_gaps__eicu_age(points) -%}
    {{ points if icu_concepts.option('band_gaps') == 'closed' else 'case when age <= 89 or age >= 90 then ' ~ points ~ ' end' }}
{%- endmacro %}

{# eicu-code scores a vital sign by bands of its own, in which a normal minimum hides a high maximum. #}
{% macro quirk_oasis_vital_signs(column) -%}
    {{ 'first_band_' if icu_concepts.option('oasis_vital_signs') == 'first_band' }}{{ column }}
{%- endmacro %}

{# eicu-code's bands of the vital signs are the columns `first_band_*`. #}
{% macro quirk_oasis_vital_signs__bands() -%}
    {%- if icu_concepts.option('oasis_vital_signs') == 'first_band' -%}
        case
            when heart_rate_min < 33 then 4
            when heart_rate_max between 33 and 88 then 0
            when heart_rate_max between 89 and 106 then 1
            when heart_rate_max between 107 and 125 then 3
            when heart_rate_max > 125 then 6
        end as first_band_heart_rate_score,
        case
            when ibp_mean_min < 20.65 then 4
            when ibp_mean_min between 20.65 and 50.99 then 3
            when ibp_mean_min between 51 and 61.32 then 2
            when ibp_mean_min between 61.33 and 143.44 then 0
            when ibp_mean_max > 143.44 then 3
            when nibp_mean_min < 20.65 then 4
            when nibp_mean_min between 20.65 and 50.99 then 3
            when nibp_mean_min between 51 and 61.32 then 2
            when nibp_mean_min between 61.33 and 143.44 then 0
            when nibp_mean_max > 143.44 then 3
        end as first_band_mbp_score,
        case
            when resp_rate_min < 6 then 10
            when resp_rate_min between 6 and 12 then 1
            when resp_rate_min between 13 and 22 then 0
            when resp_rate_max between 23 and 30 then 1
            when resp_rate_max between 31 and 44 then 6
            when resp_rate_max > 44 then 9
        end as first_band_resp_rate_score,
        case
            when temperature_min < 33.22 then 3
            when temperature_min between 33.22 and 35.93 then 4
            when temperature_max between 33.22 and 35.93 then 4
            when temperature_min between 35.94 and 36.39 then 2
            when temperature_max between 36.4 and 36.88 then 0
            when temperature_max between 36.89 and 39.88 then 2
            when temperature_max > 39.88 then 6
        end as first_band_temp_score,
    {%- endif -%}
{%- endmacro %}

{# eicu-code takes any airway record as ventilation, even one that says there is no airway. #}
{% macro quirk_no_artificial_airway(condition) -%}
    {{ condition if icu_concepts.option('no_artificial_airway') == 'unventilated' else 'true' }}
{%- endmacro %}

{# eicu-code leaves out the minute of admission. #}
{% macro quirk_score_rules__minute_0(first_minute) -%}
    {{ 1 if icu_concepts.option('score_rules') == 'as_coded' else first_minute }}
{%- endmacro %}

{# eicu-code sees ventilation only in APACHE's flags and the airway records. #}
{% macro quirk_score_rules__episodes(is_invasive) -%}
    {{ 'false' if icu_concepts.option('score_rules') == 'as_coded' else is_invasive }}
{%- endmacro %}

{# eicu-code leaves a vital sign unscored if the nurses did not chart it. #}
{% macro quirk_score_rules__apache_vital_signs() -%}
    {{ 'where false' if icu_concepts.option('score_rules') == 'as_coded' }}
{%- endmacro %}

{# eicu-code reads only charted GCS totals, and lets those of one source hide the other's. #}
{% macro quirk_score_rules__oasis_gcs(lowest, first, second) -%}
    {{ 'coalesce(others.' ~ first ~ ', others.' ~ second ~ ')' if icu_concepts.option('score_rules') == 'as_coded' else lowest }}
{%- endmacro %}

{# eicu-code takes the charted urine as a day's, however short the stay, or else any figure of APACHE's. #}
{% macro quirk_part_day_urine__oasis(scaled, charted) -%}
    {{ 'coalesce(others.' ~ charted ~ ', others.apache_urine)' if icu_concepts.option('part_day_urine') == 'as_charted' else scaled }}
{%- endmacro %}
