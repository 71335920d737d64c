{# What a CLIF site says of its own records. They are the same in every set. #}
{% macro clif_options() %}
    {{ return({
        'clif_timezone': {
            'meaning': "A CLIF site's time zone: that of its calendar dates, which are otherwise UTC's, and of times that state no zone",
            'values': ['unset'], 'time_zone': true,
        },
        'clif_bridge_procedures': {
            'meaning': 'Whether a CLIF stay goes on through time spent only in a procedure room, radiology or dialysis',
            'values': ['false', 'true'],
        },
        'clif_rate_hours': {
            'meaning': "How long a CLIF infusion's rate holds at most, until the next row of its order",
            'whole_number': [1, 720], 'default': 48,
        },
        'clif_unstopped_hours': {
            'meaning': 'How long a CLIF infusion that is never stopped runs after its last row',
            'whole_number': [1, 720], 'default': 4,
        },
        'clif_follow_up_complete': {
            'meaning': 'Whether a CLIF site knows of all deaths after discharge, so that 28- and 90-day mortality can be given',
            'values': ['false', 'true'],
        },
    }) }}
{% endmacro %}
