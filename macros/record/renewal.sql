{# What becomes of the outdated tables outside a run's selection: the command builds them too, and plain dbt says how to. #}

{#
    dbt fixes its models and its selection before it opens the database. So this tells the command what the run lacks,
    and stops it before it has changed anything.
#}
{% macro ask_for_renewals(selected, record) %}
    {% set names, rows = selected | map(attribute='name') | list, icu_concepts.by_model(record) %}
    {% set outdated = record | selectattr('outdated') | rejectattr('model', 'in', names) | list %}
    {% set study = icu_concepts.study_models() | map(attribute='name') | list %}
    {% set builds_study = (names + outdated | map(attribute='model') | list) | select('in', study) | list %}

    {% for dataset in icu_concepts.held_datasets(record) if not icu_concepts.input_of(dataset) and not icu_concepts.is_left_out(dataset) %}
        {% set input = icu_concepts.held_inputs(record, dataset)[0] %}
        {% set doubtful = [] %}
        {# Only its models can tell what an edited macro has changed. #}
        {% for row in icu_concepts.worth_naming(record | selectattr('dataset', 'eq', dataset) | rejectattr('model', 'in', study) | list) %}
            {% do doubtful.append(row) if row.outdated or not (row.template_hash or '').startswith(icu_concepts.this_run().macros_hash) %}
        {% endfor %}
        {% set is_needed = doubtful or (builds_study and dataset in icu_concepts.databases_left_out()) %}
        {% if is_needed and (icu_concepts.reads_files() or '/' in input) %}
            {% do icu_concepts.start_again({'select': names, 'inputs': {dataset: input}}) %}
        {% endif %}
    {% endfor %}

    {% set known, added = {}.fromkeys(names, []), [] %}
    {% for node in selected %}
        {% for parent in icu_concepts.parents_of(node) | reject('in', names) %}
            {% set needed = icu_concepts.needed_for(parent, rows, known) %}
            {# The command selects all that a model reads, so this is a study table, and the parent of a database that was added above. #}
            {% if needed is none %}
                {% set dataset = icu_concepts.sources_in(icu_concepts.lineage(icu_concepts.node_named(parent).unique_id))[0].config.meta.dataset %}
                {% do icu_concepts.start_again({'select': names, 'without': dataset}) %}
            {% endif %}
            {% do added.extend(needed) %}
        {% endfor %}
    {% endfor %}
    {% set incurable = icu_concepts.reasons().database if builds_study and icu_concepts.databases_left_out() %}
    {% for row in outdated if row.outdated != incurable and icu_concepts.node_named(row.model) and icu_concepts.recorded_table(row)
        and not icu_concepts.is_old_variant(row) %}
        {% do added.extend(icu_concepts.needed_for(row.model, rows, known) or []) %}
    {% endfor %}
    {% if added %}
        {% set why = outdated | selectattr('model', 'in', added) | map(attribute='outdated') | unique | list %}
        {% do icu_concepts.start_again({'select': names, 'added': added | unique | list, 'reasons': why}) %}
    {% endif %}
{% endmacro %}

{% macro start_again(wishes) %}
    {% do icu_concepts.report_to_command('again', wishes) %}
    {% do icu_concepts.refuse('This run has changed nothing. The command now starts it again, with what it must also build.') %}
{% endmacro %}

{# The models that must be built for this one to be current; none if a source for that is not there. `known` caches the answers. #}
{% macro needed_for(name, rows, known) %}
    {% if name not in known %}
        {% set node = icu_concepts.node_named(name) %}
        {% if name in rows and not rows[name].outdated and icu_concepts.recorded_table(rows[name]) %}
            {% do known.update({name: []}) %}
        {% else %}
            {% set table, needs = icu_concepts.source_of(node), [] %}
            {% for parent in icu_concepts.parents_of(node) %}
                {% do needs.append(icu_concepts.needed_for(parent, rows, known)) %}
            {% endfor %}
            {% set lacks_source = table and not (icu_concepts.input_holds(table) or icu_concepts.is_absent_alone(table)) %}
            {% do known.update({name: none if lacks_source or none in needs else needs | sum(start=[name]) | unique | list}) %}
        {% endif %}
    {% endif %}
    {{ return(known[name]) }}
{% endmacro %}

{# A reference of 0.2.0 followed the options. Building it again would put the paper's in its place. #}
{% macro is_old_variant(row) %}
    {{ return(not row.fingerprints and icu_concepts.is_pinned(row.model) and icu_concepts.changed_options(row, icu_concepts.option_values(pinned=true))) }}
{% endmacro %}

{# Without the steps that the run has no model for: those of another release, or of a database that it leaves out. #}
{% macro worth_naming(rows) %}
    {% set named = [] %}
    {% for row in rows if not row.schema_name.endswith('helper') or icu_concepts.node_named(row.model) %}
        {% do named.append(row) %}
    {% endfor %}
    {{ return(named) }}
{% endmacro %}

{# No table is replaced by one that mixes two builds. #}
{% macro check_parents(selected, record) %}
    {% set outdated = icu_concepts.by_model(record | selectattr('outdated') | rejectattr('model', 'in', selected | map(attribute='name') | list) | list) %}
    {% for node in (selected if outdated else []) %}
        {% for parent in icu_concepts.parents_of(node) | select('in', outdated) %}
            {% do icu_concepts.refuse(
                node.name ~ ' reads ' ~ parent ~ ', which was built with ' ~ outdated[parent].outdated ~ '. No table was '
                ~ 'changed. Build it with all that it reads, as in: dbt build --select +' ~ node.name
            ) %}
        {% endfor %}
        {# A study table still takes the other database's outdated rows, and is marked, unless their columns may be others. #}
        {% for parent in (icu_concepts.held_parents(node) if icu_concepts.is_study(node) else []) | select('in', outdated)
            if outdated[parent].version != icu_concepts.release() %}
            {% set about = icu_concepts.datasets()[outdated[parent].dataset] %}
            {% do icu_concepts.refuse(
                'The study tables hold ' ~ about.title ~ ' too, whose tables another release built. No table was changed. Give its '
                ~ 'input as well (--' ~ outdated[parent].dataset ~ ' or ' ~ about.variable ~ '), or select no study table.'
            ) %}
        {% endfor %}
    {% endfor %}
{% endmacro %}

{# At the end of a run, where it is seen, and where it covers what a failure left unbuilt. #}
{% macro report_outdated(results) %}
    {% if not (execute and results and flags.WHICH in ('build', 'run', 'seed', 'test')) %}{{ return('') }}{% endif %}
    {% set record, outdated, ancestors = icu_concepts.read_record(), [], [] %}
    {% for row in icu_concepts.worth_naming(record | selectattr('outdated') | list) if icu_concepts.recorded_table(row) %}
        {% do outdated.append(row) %}
        {% do ancestors.extend(fromjson(row.made_from) | reject('eq', row.model)) if row.version == icu_concepts.release() %}
    {% endfor %}
    {% if outdated and results | rejectattr('status', 'eq', 'skipped') | rejectattr('node.resource_type', 'eq', 'operation') | list %}
        {% set last = outdated | map(attribute='model') | reject('in', ancestors | unique | list) | sort %}
        {% set inputs = [] %}
        {% for dataset in icu_concepts.held_datasets(record) if not icu_concepts.input_of(dataset) %}
            {% do inputs.append(' ' ~ icu_concepts.datasets()[dataset].title ~ "'s input too, and") %}
        {% endfor %}
        {% do icu_concepts.say(
            'Warning: ' ~ outdated | length ~ (' table is' if outdated | length == 1 else ' tables are') ~ ' outdated, and marked so in the record: built with '
            ~ outdated | map(attribute='outdated') | unique | join(' or ') ~ '. '
            ~ ('They stay as they are until a build has all their sources, or selects them: ' ~ icu_concepts.first_few(last) ~ '.' if icu_concepts.command_listens()
                else 'Renew them with' ~ inputs | join ~ ' the same vars: dbt build --select +' ~ last | join(' +'))
        ) %}
    {% endif %}
    {{ return('') }}
{% endmacro %}
