{# dbt calls this before `test` and `docs generate` too; only the commands that build may change anything. #}
{% macro start_run() %}
    {% if not execute %}{{ return('') }}{% endif %}
    {% do icu_concepts.check_var_names() %}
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
        {% do icu_concepts.protect_definitions(record) %}
        {% if flags.WHICH != 'seed' %}
            {% do icu_concepts.check_parents(selected, record) %}
            {% do icu_concepts.check_inputs(selected, record) %}
        {% endif %}
        {% do icu_concepts.clear_names(selected, record) %}
        {% do icu_concepts.create_record() %}
        {% if flags.WHICH != 'seed' %}
            {% do icu_concepts.drop_stale_tables(selected, record) %}
        {% endif %}
        {% do adapter.commit() %}
    {% endif %}
    {{ return('') }}
{% endmacro %}

{# A model may rely on what its parents hold in this release. #}
{% macro check_parents(selected, record) %}
    {% set kept = icu_concepts.kept_from_other_releases(selected, record) %}
    {% for node in (selected if kept else []) %}
        {% for id in node.depends_on.get('nodes', []) if id in graph.nodes and graph.nodes[id].name in kept %}
            {% do icu_concepts.refuse(
                node.name ~ ' reads ' ~ graph.nodes[id].name ~ ', which another release of icu-concepts built. No table was '
                ~ 'changed. Build it with all that it reads, as in: dbt build --select +' ~ node.name
            ) %}
        {% endfor %}
    {% endfor %}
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
