{# A database keeps its input: the same files may move, but others come in only on request. #}

{# Where a dataset's tables came from. Once another input has been let in, the tables that it outdated do not count. #}
{% macro held_inputs(record, dataset) %}
    {% set rows = record | selectattr('dataset', 'eq', dataset) | list %}
    {% set current = rows | rejectattr('outdated') | list or rows | rejectattr('outdated', 'eq', icu_concepts.reasons().input) | list %}
    {{ return((current or rows) | sort(attribute='built_at', reverse=true) | map(attribute='input') | unique(case_sensitive=true) | list) }}
{% endmacro %}

{#
    Compares each dataset of this run with what its staging read. Gives the `faults` of the staging tables, the new
    `stamps` of those whose files were only moved or touched, and whether each dataset's input `is_another`.
#}
{% macro compare_inputs(record) %}
    {% set compared, reasons = {'faults': {}, 'stamps': {}, 'is_another': {}}, icu_concepts.reasons() %}
    {% for dataset in icu_concepts.datasets_in(record) if icu_concepts.input_of(dataset) %}
        {% set input, held = icu_concepts.input_of(dataset), icu_concepts.held_inputs(record, dataset) %}
        {% set staging = [] %}
        {% for row in record if row.dataset == dataset %}
            {% set table = icu_concepts.source_of(icu_concepts.node_named(row.model) or {}) %}
            {% if table %}
                {% set is_comparable = (input == 'sample') == (row.input == 'sample') %}
                {% do staging.append(dict(icu_concepts.compared_staging(row.file_stamp, table) if is_comparable else {'verdict': none}, row=row)) %}
            {% endif %}
        {% endfor %}
        {% set telling = staging | selectattr('row.input', 'in', held) | selectattr('verdict') | rejectattr('is_or_was_absent') | list %}
        {% set is_another = icu_concepts.is_another_input(input, held, telling) %}
        {% do compared.is_another.update({dataset: is_another}) %}

        {% for each in staging %}
            {% if each.verdict == 'same' %}
                {% do compared.stamps.update({each.row.model: each.stamp}) %}
            {% elif each.row.input != input and (is_another or each.row.input not in held) %}
                {% do compared.faults.update({each.row.model: reasons.input}) %}
            {# A file that is gone outdates nothing, and mends nothing. #}
            {% elif each.verdict or each.row.outdated == reasons.source %}
                {% do compared.faults.update({each.row.model: reasons.source}) %}
            {% endif %}
        {% endfor %}
    {% endfor %}
    {{ return(compared) }}
{% endmacro %}

{# As `compared_source`, with no verdict if nothing tells. An optional table that comes or goes has changed, within the same input. #}
{% macro compared_staging(recorded, table) %}
    {% set source, absent = icu_concepts.source_now(table) if recorded else none, icu_concepts.absent_stamp() %}
    {% if recorded == absent and icu_concepts.input_holds(table) %}{{ return({'verdict': 'changed', 'is_or_was_absent': true}) }}{% endif %}
    {{ return(dict(icu_concepts.compared_source(recorded, source), is_or_was_absent=source.stamp == absent) if source else {'verdict': none}) }}
{% endmacro %}

{# In another place, one changed file tells another input. In the same place it is a mend, unless no file is left as it was. #}
{% macro is_another_input(input, held, staging) %}
    {% set changed = staging | selectattr('verdict', 'eq', 'changed') | list %}
    {% if input not in held %}{{ return(changed != [] or not staging) }}{% endif %}
    {# All tables of a DuckDB file have its one stamp. #}
    {% set files = changed | map(attribute='row.file_stamp') | unique | list %}
    {{ return(icu_concepts.reads_files() and input != 'sample' and changed | length == staging | length and files | length > 1) }}
{% endmacro %}

{# Someone will forget to set the folder, or name the demo's. #}
{% macro protect_input(record, compared) %}
    {% for dataset, is_another in compared.is_another.items() if is_another %}
        {% set about, held, input = icu_concepts.datasets()[dataset], icu_concepts.held_inputs(record, dataset)[0], icu_concepts.input_of(dataset) %}
        {% set holds = 'This database holds ' ~ about.title ~ ' tables built from ' ~ held %}
        {% if input == 'sample' and var('replace_with_sample', false) is not true %}
            {% do icu_concepts.refuse(
                holds ~ ', and the made-up sample would replace them. Name that folder again (--' ~ dataset ~ ' or ' ~ about.variable
                ~ '), choose another database, or allow it (--replace-with-sample or the var replace_with_sample).'
            ) %}
        {% elif input != 'sample' and var('replace', false) is not true %}
            {# A mistyped name deserves its own message. #}
            {% do icu_concepts.check_input(dataset, [], []) if icu_concepts.reads_files() %}
            {% do icu_concepts.refuse(
                holds ~ (', where every file that they read has since changed' if input == held else ', and ' ~ input ~ ' is another input')
                ~ '. No table was changed. Build into another database, or let it replace theirs (--replace or the var replace).'
            ) %}
        {% endif %}
    {% endfor %}
{% endmacro %}

{# The only tables that a build ever drops: the sample's, so that made-up patients never stand beside real ones. #}
{% macro displaced_sample(record) %}
    {{ return([] if icu_concepts.is_sample_run() else record | selectattr('input', 'eq', 'sample') | list) }}
{% endmacro %}

{% macro protect_from_emptying(selected, record) %}
    {% set names = selected | rejectattr('sources') | map(attribute='name') | list %}
    {% set real = record | selectattr('dataset') | rejectattr('input', 'eq', 'sample') | map(attribute='model') | select('in', names) | list %}
    {% if real %}
        {% do icu_concepts.refuse(
            '--empty would take the rows out of ' ~ icu_concepts.first_few(real | sort) ~ '. No table was changed. Run it on another database.'
        ) %}
    {% endif %}
{% endmacro %}
