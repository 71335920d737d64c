{% macro definition_sets() %}
    {{ return({
        'm4bench': 'The tables under the references of the M4Bench paper',
        'mimic-code': "The community's current tables, row for row",
        'corrected': "The community's tables with their known faults mended, for new studies",
    }) }}
{% endmacro %}

{# The set of a build that names none. #}
{% macro default_definitions() %}{{ return('corrected') }}{% endmacro %}

{#
    An option has a `meaning`, and says what it may be: one of its `values`, a `whole_number` or `number` in a range, or a
    `time_zone`. Its value under mimic-code is the `default`, or else the first of the values. Another set is named only
    where it differs.
#}
{% macro declared_options() %}
    {% set options = icu_concepts.choice_options() %}
    {% do options.update(icu_concepts.m4bench_options()) %}
    {% do options.update(icu_concepts.correction_options()) %}
    {% do options.update(icu_concepts.extension_options()) %}
    {% do options.update(icu_concepts.clif_options()) %}
    {{ return(options) }}
{% endmacro %}

{# Every option, or those named, with its value in each of the `sets`. #}
{% macro options(names=none) %}
    {% set options, set_names = icu_concepts.declared_options(), icu_concepts.definition_sets() %}
    {% for option_name in names or options %}
        {% set option = options[option_name] %}
        {% do option.update({'sets': {}}) %}
        {% for name in set_names %}
            {% do option.sets.update({name: option.get(name, option.default if 'default' in option else option['values'][0])}) %}
        {% endfor %}
    {% endfor %}
    {{ return(options) }}
{% endmacro %}
