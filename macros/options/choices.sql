{# Where careful researchers disagree. #}
{% macro choice_options() %}
    {{ return({
        'culture_before_hours': {
            'meaning': 'How long before an antibiotic a culture may have been taken, to suggest infection',
            'whole_number': [0, 720], 'default': 72,
        },
        'culture_after_hours': {
            'meaning': 'How long after an antibiotic a culture may be taken, to suggest infection',
            'whole_number': [0, 720], 'default': 24,
        },
        'infection_evidence_needed': {
            'meaning': 'What must go with an antibiotic to suggest infection on eICU, where few hospitals report cultures',
            'values': ['culture', 'culture_or_diagnosis', 'nothing'], 'default': 'culture_or_diagnosis',
        },
    }) }}
{% endmacro %}
