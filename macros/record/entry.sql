{# The SQL that records a table. One that is built with `--empty`, or made from a parent that has no record, gets no entry. #}
{% macro record_build() %}
    {% if not execute %}{{ return('') }}{% endif %}
    {% set entries, parents = icu_concepts.this_run().entries, icu_concepts.parent_entries() %}
    {% set has_entry = parents is not none and not (flags.EMPTY and model.resource_type != 'seed') %}
    {# If its transaction fails after this, dbt skips all that would read the entry. #}
    {% do entries.update({model.name: icu_concepts.new_entry(parents)}) if has_entry else entries.pop(model.name, none) %}
    {{ icu_concepts.finish_table() }}
    {{ adapter.dispatch('record_entry', 'icu_concepts')(entries.get(model.name)) }}
{% endmacro %}

{# Those of the tables that the model reads; none if one of them has no entry. #}
{% macro parent_entries() %}
    {% set names = icu_concepts.parents_of(model) + (icu_concepts.held_parents(model) if icu_concepts.is_study(model) else []) %}
    {% set entries, parents = icu_concepts.this_run().entries, [] %}
    {% for name in names if name in entries %}{% do parents.append(entries[name]) %}{% endfor %}
    {{ return(parents if parents | length == names | length else none) }}
{% endmacro %}

{# All but the row count. What a table was made from is what the entries of its parents say. #}
{% macro new_entry(parents) %}
    {% set table = icu_concepts.source_of(model) %}
    {% set stamp = icu_concepts.stamp_as_read(table) if table else none %}
    {% set sql_hash = icu_concepts.sql_hash(model, none if table else model.get('compiled_code')) %}
    {% set content = stamp or (icu_concepts.stamp_of_staged_rows() if table) %}
    {% set fingerprints, options_used = {model.name: icu_concepts.fingerprint(sql_hash, content)}, model.config.meta.get('options', []) | list %}
    {% for parent in parents %}
        {% do fingerprints.update(icu_concepts.fingerprints_of(parent)) %}
        {% do options_used.extend(fromjson(parent.options_used)) %}
    {% endfor %}
    {% set options_used, labels = options_used | unique | sort, icu_concepts.this_run().labels[icu_concepts.is_pinned()] %}
    {% set origin = {'dataset': table.config.meta.dataset, 'input': icu_concepts.input_of(table.config.meta.dataset)} if table
        else parents | selectattr('dataset', 'eq', (icu_concepts.datasets_in(parents) or ['']) | first) | first | default({}) %}
    {% set lacks_a_database = icu_concepts.is_study(model) and icu_concepts.databases_left_out() %}
    {{ return({
        'model': model.name, 'schema_name': this.schema, 'table_name': this.identifier,
        'dataset': origin.get('dataset'), 'input': origin.get('input'),
        'definitions': labels.definitions, 'options': labels.options, 'options_used': tojson(options_used),
        'conforms_to': tojson(icu_concepts.conforming_sets(options_used, fromjson(labels.options))),
        'made_from': tojson(fingerprints | sort), 'fingerprints': tojson(fingerprints, sort_keys=true),
        'code_hash': icu_concepts.code_hash(icu_concepts.lineage(model.unique_id)), 'sql_hash': sql_hash,
        'template_hash': icu_concepts.template_hash(model, icu_concepts.this_run().macros_hash), 'file_stamp': stamp,
        'outdated': icu_concepts.reasons().database if lacks_a_database else parents | map(attribute='outdated') | select | first | default(none),
        'partial_input': (table is not none and icu_concepts.accepts_partial_input()) or parents | selectattr('partial_input') | list != [],
        'built_at': run_started_at.strftime('%Y-%m-%d %H:%M:%S'),
        'version': icu_concepts.release(), 'format_version': icu_concepts.record_format(),
    }) }}
{% endmacro %}

{# The definitions sets that give these options the values now in force. #}
{% macro conforming_sets(option_names, values) %}
    {% set options = icu_concepts.options(option_names) if option_names else {} %}
    {% set sets = icu_concepts.definition_sets() | list %}
    {% for name in option_names %}
        {% for set_name in sets | list if options[name].sets[set_name] != values[name] %}
            {% do sets.remove(set_name) %}
        {% endfor %}
    {% endfor %}
    {{ return(sets) }}
{% endmacro %}
