{% macro age_rules() %}
    {{ return({'adult_from': 18}) }}
{% endmacro %}

{% macro weight_rules() %}
    {{ return({'margin_hours': 2, 'gram_decimals': 3}) }}
{% endmacro %}
