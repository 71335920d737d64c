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

{# The kinds of evidence, beside the antibiotic, that are enough to suspect infection. #}
{% macro sufficient_infection_evidence() %}
    {% set cultures = ['culture', 'documented_culture'] %}
    {{ return({
        'culture': cultures,
        'culture_or_diagnosis': cultures + ['diagnosis'],
        'nothing': cultures + ['diagnosis', 'antibiotic_only'],
    }[icu_concepts.option('infection_evidence_needed')]) }}
{% endmacro %}
