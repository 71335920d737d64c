{# ACCP/SCCM 1992. #}
{% macro sirs_bands() %}
    {{ return({
        'temp_score': [[1, 'temperature_min', '<', 36], [1, 'temperature_max', '>', 38]],
        'heart_rate_score': [[1, 'heart_rate_max', '>', 90]],
        'resp_score': [[1, 'resp_rate_max', '>', 20], [1, 'pco2_min', '<', 32]],
        'wbc_score': [[1, 'wbc_min', '<', 4], [1, 'wbc_max', '>', 12], [1, 'bands_max', '>', 10]],
    }) }}
{% endmacro %}
