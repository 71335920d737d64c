{# What a CLIF site says of its own records. They are the same in every set. #}
{% macro clif_options() %}
    {{ return({
        'clif_bridge_procedures': {
            'meaning': 'Whether a CLIF stay goes on through time spent only in a procedure room, radiology or dialysis',
            'values': ['false', 'true'],
        },
        'clif_follow_up_complete': {
            'meaning': 'Whether a CLIF site knows of all deaths after discharge, so that 28- and 90-day mortality can be given',
            'values': ['false', 'true'],
        },
    }) }}
{% endmacro %}
