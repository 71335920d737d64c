{# dbt calls this before `test` and `docs generate` too; only the commands that build may change anything. #}
{% macro start_run() %}
    {% if not execute %}{{ return('') }}{% endif %}
    {% do icu_concepts.check_session() %}
    {% set record = icu_concepts.read_record() %}
    {% set selected = [] %}
    {% for id in selected_resources if id.startswith(('model.icu_concepts.', 'seed.icu_concepts.')) %}
        {% do selected.append(graph.nodes[id]) %}
    {% endfor %}

    {% if flags.WHICH == 'test' %}
        {% do icu_concepts.mention_recorded_options(record) %}
    {% elif selected and flags.WHICH in ('build', 'run', 'seed') %}
        {% do icu_concepts.option_values() %}
        {% if flags.WHICH != 'seed' %}
            {% do icu_concepts.check_inputs(selected, record) %}
        {% endif %}
        {% do icu_concepts.clear_names(selected, record) %}
        {% do icu_concepts.create_record() %}
        {% if flags.WHICH != 'seed' %}
            {% do icu_concepts.drop_stale_tables(record) %}
        {% endif %}
        {% do adapter.commit() %}
    {% endif %}
    {{ return('') }}
{% endmacro %}

{% macro check_inputs(selected, record) %}
    {% if icu_concepts.is_sample_run() %}
        {% do icu_concepts.protect_real_data(record) %}
        {% do icu_concepts.say('No data folder was given: building the made-up sample.') %}
    {% endif %}
    {% for dataset in icu_concepts.datasets() if icu_concepts.input_of(dataset) %}
        {% set tables = [] %}
        {% for node in selected %}
            {% for id in node.depends_on.get('nodes', []) if id in graph.sources %}
                {% do tables.append(graph.sources[id]) if graph.sources[id].config.meta.dataset == dataset %}
            {% endfor %}
        {% endfor %}
        {% if icu_concepts.reads_files() %}
            {% do icu_concepts.check_input(dataset, tables, record) %}
        {% else %}
            {% do icu_concepts.check_served_input(dataset, tables) %}
        {% endif %}
    {% endfor %}
{% endmacro %}

{# Someone will forget to set the folder. #}
{% macro protect_real_data(record) %}
    {% for row in record if row.dataset and row.input != 'sample' and var('replace_with_sample', false) is not true %}
        {% set about = icu_concepts.datasets()[row.dataset] %}
        {% do icu_concepts.refuse(
            'This database holds ' ~ about.title ~ ' tables built from ' ~ row.input ~ ', and the made-up sample '
            ~ 'would replace them. Name that folder again (--' ~ row.dataset ~ ' or ' ~ about.variable ~ '), choose '
            ~ 'another database, or allow it (--replace-with-sample or the var replace_with_sample).'
        ) %}
    {% endfor %}
{% endmacro %}

{% macro mention_recorded_options(record) %}
    {% set values, recorded = icu_concepts.option_values(), [] %}
    {% for row in record %}
        {% for name in icu_concepts.changed_options(row, values) %}
            {% do recorded.append(name ~ '=' ~ fromjson(row.options)[name]) %}
        {% endfor %}
    {% endfor %}
    {% if recorded %}
        {% do icu_concepts.say(
            'These tables were built with other options than this run has: definitions ' ~ record[0].definitions
            ~ ', ' ~ recorded | unique | sort | join(', ') ~ '. The tests check them as they were built.'
        ) %}
    {% endif %}
{% endmacro %}
