{# dbt calls this before `test` and `docs generate` too; only the commands that build may change anything. #}
{% macro start_run() %}
    {% if not execute %}{{ return('') }}{% endif %}
    {# A program may run dbt many times on one graph. #}
    {% for kept in graph | list if kept.startswith('icu_concepts_') %}{% do graph.pop(kept) %}{% endfor %}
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
        {% do icu_concepts.check_materializations(selected) %}
        {% do icu_concepts.option_values() %}
        {% do icu_concepts.protect_definitions(record) %}
        {% do graph.update(icu_concepts_run={
            'macros_hash': icu_concepts.macros_hash(), 'labels': {false: icu_concepts.recorded_labels(false), true: icu_concepts.recorded_labels(true)},
        }) %}
        {% set displaced = [] if flags.WHICH == 'seed' else icu_concepts.displaced_sample(record) %}
        {% set kept = record | rejectattr('model', 'in', displaced | map(attribute='model') | list) | list %}
        {% set judged = icu_concepts.record_before_seeds(kept, selected) if flags.WHICH == 'seed' else icu_concepts.checked_run(selected, kept) %}
        {% do icu_concepts.clear_names(selected, record) %}

        {% do icu_concepts.create_record() %}
        {% do icu_concepts.update_record(record, judged) %}
        {% for row in displaced if icu_concepts.recorded_table(row) %}
            {% do adapter.drop_relation(icu_concepts.recorded_table(row)) %}
        {% endfor %}
        {% do icu_concepts.say('Dropped the ' ~ displaced | length ~ ' tables of the made-up sample.') if displaced %}
        {% do adapter.commit() %}
        {% do icu_concepts.point_source_views() if flags.WHICH != 'seed' %}
        {% do icu_concepts.this_run().update(entries=icu_concepts.by_model(judged)) %}
    {% endif %}
    {{ return('') }}
{% endmacro %}

{#
    What the build of every table needs, and would take long to work out again: the `macros_hash`, the `labels` of a model
    that is pinned or is not, and the record's `entries` as they now stand. `graph` is all that a run's nodes share.
#}
{% macro this_run() %}
    {% if 'icu_concepts_run' not in graph %}
        {% do icu_concepts.refuse(
            'Only dbt build, run and seed tell beforehand what they will build, so that it can be checked. Instead of dbt retry, '
            ~ 'run the first command again: it makes no current table again.'
        ) %}
    {% endif %}
    {{ return(graph.icu_concepts_run) }}
{% endmacro %}

{# Everything that may stop a run before it has changed a table, the slowest last. Gives the record as the run finds it. #}
{% macro checked_run(selected, record) %}
    {% set compared = icu_concepts.compare_inputs(record) %}
    {% do icu_concepts.protect_input(record, compared) %}
    {% do icu_concepts.check_own_variables() %}
    {% do icu_concepts.protect_from_emptying(selected, record) if flags.EMPTY %}
    {% set judged = icu_concepts.judged_record(record, selected, compared) %}
    {% do icu_concepts.ask_for_renewals(selected, judged) if record and icu_concepts.command_listens() %}
    {% do icu_concepts.check_parents(selected, judged) %}
    {% do icu_concepts.check_inputs(selected, judged) %}
    {{ return(judged) }}
{% endmacro %}

{% macro check_inputs(selected, record) %}
    {% do icu_concepts.say('No data folder was given: building the made-up sample.') if icu_concepts.is_sample_run() %}
    {% set tables = icu_concepts.sources_of(selected) %}
    {% for dataset in icu_concepts.datasets() if icu_concepts.input_of(dataset) %}
        {% set own = tables | selectattr('config.meta.dataset', 'eq', dataset) | list %}
        {% if not icu_concepts.reads_files() %}
            {% do icu_concepts.check_served_input(dataset, own) %}
        {# Tables can be renewed from their staging after the files have gone. #}
        {% elif own or icu_concepts.input_of(dataset) not in icu_concepts.held_inputs(record, dataset) %}
            {% set folder = icu_concepts.folder_of(dataset) %}
            {% do icu_concepts.say('Found ' ~ icu_concepts.datasets()[dataset].title ~ ' in ' ~ folder ~ '.') if folder != icu_concepts.named_folder(dataset) %}
            {% do icu_concepts.check_input(dataset, own, record) %}
        {% endif %}
        {% do icu_concepts.mention_absent(dataset, own) %}
    {% endfor %}
{% endmacro %}
