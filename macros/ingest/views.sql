{# Views of every table of this run's inputs. The plugin makes them, so a server, which has the tables, gets none. #}
{% macro point_source_views() %}
    {% if not icu_concepts.has_plugin() %}{{ return('') }}{% endif %}
    {% set tables = {} %}
    {% for dataset in icu_concepts.datasets() if icu_concepts.input_of(dataset) %}
        {% do tables.update({dataset: icu_concepts.tables_in(dataset)}) %}
    {% endfor %}
    {% set asked = {'database': target.database, 'prefix': icu_concepts.schema_named(''), 'is_sample': icu_concepts.is_sample_run(), 'tables': tables} %}
    {% for row in run_query('select unnest(point_views(' ~ icu_concepts.literal(tojson(asked)) ~ '))') %}
        {% do icu_concepts.say(row[0]) %}
    {% endfor %}
{% endmacro %}
