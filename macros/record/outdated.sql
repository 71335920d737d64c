{# Which tables are no longer what a build would give. They stay, and the record says why. #}

{# Each ends "It was built with". #}
{% macro reasons() %}
    {{ return({
        'input': 'another input', 'source': 'a source that has since changed', 'options': 'other options',
        'code': 'other code', 'release': 'another release', 'database': 'only some of the databases',
    }) }}
{% endmacro %}

{# Those of the options that a table depends on whose value is no longer the recorded one. #}
{% macro changed_options(row, values) %}
    {% set recorded, changed = fromjson(row.options), [] %}
    {% for name in fromjson(row.options_used) if recorded[name] != values.get(name) %}
        {% do changed.append(name) %}
    {% endfor %}
    {{ return(changed) }}
{% endmacro %}

{#
    The record as this run finds it. Every mark is worked out anew, so undoing a change takes its marks away. A table
    that is not outdated is just what this run would give, so it takes the run's labels and the place of its input.
#}
{% macro judged_record(record, selected, compared) %}
    {% set reasons, macros_hash, release = icu_concepts.reasons(), icu_concepts.this_run().macros_hash, icu_concepts.release() %}
    {% set values = {false: icu_concepts.option_values(), true: icu_concepts.option_values(pinned=true)} %}
    {% set labels, follow = icu_concepts.this_run().labels, icu_concepts.references_follow_options() %}
    {% set faults, judged, pinned = dict(icu_concepts.study_faults(record, selected), **compared.faults), [], {} %}
    {% for row in record %}
        {% set node, found = icu_concepts.node_named(row.model), dict(row, format_version=icu_concepts.record_format()) %}
        {% do pinned.update({row.model: not follow and icu_concepts.serves_references(row.model)}) %}
        {% set template_hash = icu_concepts.template_hash(node, macros_hash) if node else row.template_hash %}
        {% if row.version != release and faults.get(row.model) != reasons.input %}
            {% do faults.update({row.model: reasons.release}) %}
        {% elif row.model in faults %}
        {% elif row.options != labels[pinned[row.model]].options and icu_concepts.changed_options(row, values[pinned[row.model]]) %}
            {% do faults.update({row.model: reasons.options}) %}
        {# Of a database that the run leaves out, neither the code nor the files can be seen. #}
        {% elif not node and row.outdated and row.outdated != reasons.options %}
            {% do faults.update({row.model: row.outdated}) %}
        {% elif template_hash != row.template_hash and icu_concepts.sql_hash(node) != row.sql_hash %}
            {% do faults.update({row.model: reasons.code}) %}
        {% else %}
            {% do found.update(template_hash=template_hash) %}
        {% endif %}
        {% do found.update(file_stamp=compared.stamps[row.model]) if row.model in compared.stamps %}
        {% do judged.append(found) %}
    {% endfor %}

    {% set marks, places = icu_concepts.inherited_faults(record, faults), {} %}
    {% for dataset, is_another in compared.is_another.items() %}
        {% do places.update({dataset: {'now': icu_concepts.input_of(dataset), 'moved_from': [] if is_another else icu_concepts.held_inputs(record, dataset)}}) %}
    {% endfor %}
    {% for row in judged %}
        {% do row.update(outdated=marks.get(row.model)) %}
        {% do row.update(labels[pinned[row.model]]) if not row.outdated %}
        {% if row.dataset in places and (not row.outdated or row.input in places[row.dataset].moved_from) %}
            {% do row.update(input=places[row.dataset].now) %}
        {% endif %}
    {% endfor %}
    {{ return(judged) }}
{% endmacro %}

{# `dbt seed` is given no input and need not be given the options, so it judges only what its seeds outdate. #}
{% macro record_before_seeds(record, selected) %}
    {% set faults, rows, judged = {}, icu_concepts.by_model(record), [] %}
    {% for node in selected if node.name in rows and rows[node.name].sql_hash != icu_concepts.sql_hash(node) %}
        {% do faults.update({node.name: icu_concepts.reasons()['code' if rows[node.name].version == icu_concepts.release() else 'release']}) %}
    {% endfor %}
    {% set marks = icu_concepts.inherited_faults(record, faults) %}
    {% for row in record %}
        {% do judged.append(dict(row, outdated=row.outdated or marks.get(row.model), format_version=icu_concepts.record_format())) %}
    {% endfor %}
    {{ return(judged) }}
{% endmacro %}

{# A table is outdated too if anything that it was made from is, or has since been built otherwise. #}
{% macro inherited_faults(record, faults) %}
    {% set reasons, made_from, present, marks = icu_concepts.reasons(), {}, {}, dict(faults) %}
    {% for row in record %}
        {% do made_from.update({row.model: icu_concepts.fingerprints_of(row)}) %}
        {% do present.update({row.model: made_from[row.model][row.model]}) %}
    {% endfor %}
    {% set sound = dict(present.items() | rejectattr(0, 'in', faults)).items() %}
    {% for row in record if row.model not in faults %}
        {% for name, fingerprint in (made_from[row.model].items() | reject('in', sound) | selectattr(0, 'in', present) | list)[:1] %}
            {% set has_same_sql = fingerprint.split(':')[0] == present[name].split(':')[0] %}
            {% do marks.update({row.model: faults.get(name) or row.outdated or (reasons.source if has_same_sql else reasons.code)}) %}
        {% endfor %}
    {% endfor %}
    {{ return(marks) }}
{% endmacro %}

{# The study tables that lack a database which the file holds, or is about to. #}
{% macro study_faults(record, selected) %}
    {% set held, faults = icu_concepts.held_datasets(record), {} %}
    {% do held.extend(icu_concepts.sources_of(selected) | map(attribute='config.meta.dataset')) %}
    {% for node in icu_concepts.study_models() %}
        {% for row in record | selectattr('model', 'eq', node.name) %}
            {% set own = icu_concepts.datasets_in(record | selectattr('model', 'in', fromjson(row.made_from)) | list) %}
            {% do faults.update({row.model: icu_concepts.reasons().database}) if held | reject('in', own) | list %}
        {% endfor %}
    {% endfor %}
    {{ return(faults) }}
{% endmacro %}
