{# Where eICU's tree-shaped labels keep what the concepts read. #}
{% macro eicu_paths() %}
    {{ return({
        'output': 'flowsheet|Flowsheet Cell Labels|I&O|Output (ml)|',
        'intake': 'flowsheet|Flowsheet Cell Labels|I&O|Intake (ml)|',
        'dialysis': 'flowsheet|Flowsheet Cell Labels|I&O|Dialysis (ml)|',
        'weight_kg': 'flowsheet|Flowsheet Cell Labels|I&O|Weight|Bodyweight (kg)',
        'weight_lb': 'flowsheet|Flowsheet Cell Labels|I&O|Weight|Bodyweight (lb)',
        'gcs': 'notes/Progress Notes/Physical Exam/Physical Exam/Neurologic/GCS/',
        'nursing_categories': ['Vital Signs', 'Scores', 'Other Vital Signs and Infusions'],
    }) }}
{% endmacro %}

{% macro is_below(path, prefix) -%}
    substring({{ path }}, 1, {{ prefix | length }}) = {{ icu_concepts.literal(prefix) }}
{%- endmacro %}

{% macro rest_of(path, prefix) -%}
    substring({{ path }}, {{ prefix | length + 1 }})
{%- endmacro %}
