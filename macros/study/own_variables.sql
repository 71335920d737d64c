{# The rows that a user adds to the seed `variables`. The database keeps them in study.variables until it is given others. #}

{# By the seed's name: the name in SQL, which reserves four of them, and the type. #}
{% macro variable_columns() %}
    {{ return({
        'variable': ('variable', 'text'), 'unit': ('unit', 'text'), 'low': ('low', 'double'), 'high': ('high', 'double'),
        'loinc': ('loinc', 'text'), 'yaib': ('yaib', 'text'), 'database': ('source', 'text'), 'table': ('source_table', 'text'),
        'item': ('item', 'text'), 'label': ('label', 'text'), 'source_unit': ('source_unit', 'text'),
        'raw_from': ('raw_from', 'double'), 'raw_below': ('raw_below', 'double'), 'condition': ('only_if', 'text'),
        'offset': ('addend', 'double'), 'factor': ('factor', 'double'), 'priority': ('priority', 'integer'), 'note': ('note', 'text'),
    }) }}
{% endmacro %}

{# Those of the var `own_variables`, or else those that the database holds. A unit test has none. #}
{% macro own_variables() %}
    {% if not execute or (model and model.resource_type == 'unit_test') %}{{ return([]) }}{% endif %}
    {% set given = var('own_variables', none) %}
    {{ return(icu_concepts.held_variables() if given is none else icu_concepts.typed_variables(given)) }}
{% endmacro %}

{% macro held_variables() %}
    {% if api is not defined %}{{ return([]) }}{% endif %}
    {% if 'icu_concepts_variables' not in graph %}
        {% set rows, names = [], icu_concepts.variable_columns() | list %}
        {% for entry in icu_concepts.read_record(['study_variables']) if icu_concepts.recorded_table(entry) %}
            {% for row in run_query('select * from ' ~ icu_concepts.recorded_table(entry) ~ ' where is_own = 1') %}
                {% do rows.append(dict(zip(names, row.values()))) %}
            {% endfor %}
        {% endfor %}
        {% do graph.update(icu_concepts_variables=icu_concepts.typed_variables(rows)) %}
    {% endif %}
    {{ return(graph.icu_concepts_variables) }}
{% endmacro %}

{# With every column in its type, and in one order, so that the same rows give the same SQL. #}
{% macro typed_variables(rows) %}
    {% set columns, defaults, typed = icu_concepts.variable_columns(), {'offset': 0, 'factor': 1, 'priority': 1}, {} %}
    {% for row in rows %}
        {% set place, cells = 'Row ' ~ loop.index ~ ' of the var own_variables ', {} %}
        {% for name in row if name not in columns %}
            {% do icu_concepts.refuse(place ~ 'has ' ~ name ~ ', which is no column of the seed variables.') %}
        {% endfor %}
        {% for name, (_, kind) in columns.items() %}
            {% set cell = defaults.get(name) if row.get(name) in (none, '') else row[name] %}
            {% if cell is none and name in ('variable', 'unit', 'low', 'high', 'database', 'table', 'item') %}
                {% do icu_concepts.refuse(place ~ 'has no ' ~ name ~ '.') %}
            {% elif cell is not none and kind != 'text' and cell | float(none) is none %}
                {% do icu_concepts.refuse(place ~ 'has no number as its ' ~ name ~ '.') %}
            {% endif %}
            {% do cells.update({name: none if cell is none else cell | string if kind == 'text' else cell | float}) %}
        {% endfor %}
        {% do typed.update({tojson(cells): cells}) %}
    {% endfor %}
    {{ return(typed | dictsort(true) | map('last') | list) }}
{% endmacro %}

{% macro own_cell(cell, kind) -%}
    {%- if kind == 'text' -%}
        {{ icu_concepts.literal(cell) }}
    {%- elif kind == 'integer' -%}
        {{ cell | int }}
    {%- else -%}
        {{ icu_concepts.as_double(icu_concepts.literal(cell)) }}
    {%- endif -%}
{%- endmacro %}

{# A database that the run leaves out keeps its readings, which would then not be those of its rows. #}
{% macro check_own_variables() %}
    {% set wanted, held = icu_concepts.own_variables(), icu_concepts.held_variables() %}
    {% for dataset in icu_concepts.held_study_inputs()
        if wanted | selectattr('database', 'eq', dataset) | list != held | selectattr('database', 'eq', dataset) | list %}
        {% do icu_concepts.refuse(
            'Your variables of ' ~ icu_concepts.datasets()[dataset].title ~ ' have changed, but this run leaves it out. Build it too (--'
            ~ dataset ~ ' or ' ~ icu_concepts.datasets()[dataset].variable ~ ').'
        ) %}
    {% endfor %}
{% endmacro %}
