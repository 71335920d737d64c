{# mimic-code computes the gradient and the ratio of venous and unlabelled gases too. #}
{% macro quirk_gas_ratios() -%}
    {{ 'or true' if icu_concepts.option('gas_ratios') == 'any_specimen' }}
{%- endmacro %}

{# mimic-code drops a specimen without a pO2, and with it a lactate or pH that was measured alone. #}
{% macro quirk_lone_items__gases() -%}
    {{ 'where gases.po2 is not null' if icu_concepts.option('lone_items') == 'dropped' }}
{%- endmacro %}

{# mimic-code prefers an impossible height in centimetres to a possible one in inches, and then drops both. #}
{% macro quirk_implausible_values__height() -%}
    {{ 'or true' if icu_concepts.option('implausible_values') == 'believed' }}
{%- endmacro %}

{% macro first_temperature_decimals() %}
    {{ return(3 if icu_concepts.option('temperature_rounding') == 'via_3_decimals' else none) }}
{% endmacro %}

{# M4Bench rounds a temperature twice. #}
{% macro quirk_temperature_rounding(celsius) -%}
    {%- set decimals = icu_concepts.first_temperature_decimals() -%}
    {{ 'cast(' ~ celsius ~ ' as decimal(38, ' ~ decimals ~ '))' if decimals else celsius }}
{%- endmacro %}

{# mimic-code keeps every entry, also one that ends an order or names no status. #}
{% macro quirk_code_status_entries() -%}
    {{ 'or true' if icu_concepts.option('code_status_entries') == 'all' }}
{%- endmacro %}

{# mimic-code counts the moment of exit as in the stay, so an order at a transfer appears for both stays. #}
{% macro quirk_code_status_entries__exit() -%}
    {{ 'or true' if icu_concepts.option('code_status_entries') == 'all' }}
{%- endmacro %}

{# mimic-code compares binary fractions as they are. #}
{% macro quirk_threshold_arithmetic__binary(rounded, unrounded) -%}
    {{ unrounded if icu_concepts.option('threshold_arithmetic') == 'binary' else rounded }}
{%- endmacro %}

{# M4Bench does not round the `weight`. #}
{% macro quirk_weight_precision(to_the_gram) -%}
    {{ icu_concepts.as_double('weight') if icu_concepts.option('weight_precision') == 'as_charted' else to_the_gram }}
{%- endmacro %}

{# In mimic-code's mean, a first weight that is filled backwards counts twice. #}
{% macro quirk_repeated_readings() -%}
    {{ 'or true' if icu_concepts.option('repeated_readings') == 'counted' }}
{%- endmacro %}

{# mimic-code and eicu-code believe a PaO2 that the pulse oximeter shows to be venous. #}
{% macro quirk_implausible_values__venous_gas() -%}
    {{ 'and false' if icu_concepts.option('implausible_values') == 'believed' }}
{%- endmacro %}
