{# Seymour 2016. #}
{% macro qsofa_bands() %}
    {{ return({
        'resp_rate_score': [[1, 'resp_rate', '>=', 22]],
        'sbp_score': [[1, 'sbp', '<=', 100]],
        'gcs_score': [[1, 'gcs', '<=', icu_concepts.option('qsofa_gcs_max')]],
    }) }}
{% endmacro %}
