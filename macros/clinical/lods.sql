{# Le Gall 1996, in which urea nitrogen scores from 17 mg/dL. mimic-code starts at 7.5. #}
{% macro lods_bands() %}
    {% set urea_from = {'from_7.5': 7.5, 'from_17': 17}[icu_concepts.option('lods_urea_threshold')] %}
    {{ return({
        'neurologic': [[5, 'gcs_min', '<=', 5], [3, 'gcs_min', '<=', 8], [1, 'gcs_min', '<=', 13]],
        'cardiovascular': [
            [5, 'heart_rate_min', '<', 30], [5, 'sbp_min', '<', 40],
            [3, 'sbp_min', '<', 70], [3, 'sbp_max', '>=', 270],
            [1, 'heart_rate_max', '>=', 140], [1, 'sbp_max', '>=', 240], [1, 'sbp_min', '<', 90],
        ],
        'renal': [
            [5, 'bun_max', '>=', 56], [5, 'urineoutput', '<', 500],
            [3, 'creatinine_max', '>=', 1.6], [3, 'bun_max', '>=', 28],
            [3, 'urineoutput', '<', 750], [3, 'urineoutput', '>=', 10000],
            [1, 'creatinine_max', '>=', 1.2], [1, 'bun_max', '>=', urea_from],
        ],
        'pulmonary': [[3, 'supported_pf_ratio', '<', 150], [1, 'supported_pf_ratio', '>=', 150]],
        'hematologic': [
            [3, 'wbc_min', '<', 1],
            [1, 'wbc_min', '<', 2.5], [1, 'wbc_max', '>=', 50], [1, 'platelets_min', '<', 50],
        ],
        'hepatic': [[1, 'bilirubin_total_max', '>=', 2], [1, 'pt_max', '>', 15], [1, 'pt_min', '<', 3]],
    }) }}
{% endmacro %}
