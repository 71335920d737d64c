{# Routes are free text, so they are searched for fragments. A nasogastric tube is no nasal route. #}
{% macro eicu_antibiotic_rules() %}
    {{ return({
        'therapeutic_class': 19,
        'not_a_dose': ['consult', 'pharmacy to dose', 'trough', 'level'],
        'local_route_fragments': ['top', 'nare', 'nostril', 'nasal', 'nasl', 'oph', 'irrig'],
        'local_routes': ['NAS'],
        'no_growth': 'no growth',
    }) }}
{% endmacro %}
