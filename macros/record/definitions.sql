{# Which definitions the record gives each table, and which the database holds as a whole. #}

{# The record's `definitions` and `options` in this run, for a model that is pinned to the paper or for any other. #}
{% macro recorded_labels(is_pinned) %}
    {% set values = icu_concepts.option_values(pinned=is_pinned) %}
    {% do values.update(references_follow_options='true') if icu_concepts.references_follow_options() %}
    {{ return({
        'definitions': icu_concepts.paper_definitions() if is_pinned else icu_concepts.chosen_definitions(),
        'options': tojson(values),
    }) }}
{% endmacro %}

{# The newest row that has the database's own definitions, as a reference need not. Seeds and outdated tables count last. #}
{% macro defining_row(record) %}
    {% set rows = [] %}
    {% for row in record | sort(attribute='built_at', reverse=true) %}
        {% do rows.append(row) if not icu_concepts.serves_references(row.model) %}
    {% endfor %}
    {% set current = rows | rejectattr('outdated') | list %}
    {{ return((current | selectattr('dataset') | list or rows | selectattr('dataset') | list or rows or [none])[0]) }}
{% endmacro %}

{# The vars under which the database's concepts were built; none if it is new. #}
{% macro held_vars(record) %}
    {% set row = icu_concepts.defining_row(adapter.dispatch('labelled_rows', 'icu_concepts')(record)) %}
    {% if row is none %}{{ return({}) }}{% endif %}
    {% set held, options = {'definitions': row.definitions}, icu_concepts.options() %}
    {% for name, value in fromjson(row.options).items()
        if name == 'references_follow_options' or (name in options and value != options[name].sets[row.definitions]) %}
        {% do held.update({name: value}) %}
    {% endfor %}
    {{ return(held) }}
{% endmacro %}

{# Someone will forget the vars of the last build, and would outdate every table that depends on them. #}
{% macro protect_definitions(record) %}
    {% set held = {} if icu_concepts.given_vars(['definitions']) else icu_concepts.held_vars(record) %}
    {% set given, forgotten = icu_concepts.given_vars(held), {} %}
    {% for name, value in held.items() if name not in given %}
        {% do forgotten.update({name: value}) %}
    {% endfor %}
    {% if forgotten and forgotten != {'definitions': icu_concepts.default_definitions()} %}
        {% do icu_concepts.report_to_command('definitions', held) %}
        {% set vars = tojson(dict(forgotten, **(invocation_args_dict.vars or {}))) %}
        {% do icu_concepts.refuse(
            'This database was built with other options than this run has. No table was changed. To go on with its own, give '
            ~ "--vars '" ~ vars.replace("'", "'\\''") ~ "'. To change them, name a set in the var definitions, such as "
            ~ icu_concepts.default_definitions() ~ '.'
        ) %}
    {% endif %}
{% endmacro %}

{% macro mention_recorded_options(record) %}
    {% set values, recorded = icu_concepts.option_values(), [] %}
    {% for row in record if not icu_concepts.serves_references(row.model) %}
        {% for name in icu_concepts.changed_options(row, values) %}
            {% do recorded.append(name ~ '=' ~ fromjson(row.options)[name]) %}
        {% endfor %}
    {% endfor %}
    {% if recorded %}
        {% do icu_concepts.say(
            'These tables were built with other options than this run has: definitions ' ~ icu_concepts.held_vars(record).definitions
            ~ ', ' ~ recorded | unique | sort | join(', ') ~ '. The tests check them as they were built.'
        ) %}
    {% endif %}
{% endmacro %}
