{# How every model is built: its table is made, checked and recorded together, unless the one that is there may stay. #}
{% materialization recorded, default %}
    {% if icu_concepts.may_stay() %}
        {% do store_raw_result('main', message='UNCHANGED', code='UNCHANGED', rows_affected=0) %}
    {% else %}
        {% do adapter.dispatch('make_table', 'icu_concepts')() %}
    {% endif %}
    {{ return({'relations': [this.incorporate(type='table')]}) }}
{% endmaterialization %}

{% macro may_stay() %}
    {% set recorded, is_staging = icu_concepts.this_run().entries.get(model.name), icu_concepts.source_of(model) is not none %}
    {% if recorded is none or load_cached_relation(this) is none %}{{ return(false) }}{% endif %}
    {# Emptied, a staging table would have to be read again. #}
    {% if flags.EMPTY %}{{ return(is_staging) }}{% endif %}
    {% if should_full_refresh() %}{{ return(false) }}{% endif %}
    {% if not is_staging %}
        {{ return(not icu_concepts.has_users_settings() and icu_concepts.is_current(recorded) and icu_concepts.is_as_built(recorded)) }}
    {% endif %}
    {# The start of the run has judged it, but a source without a stamp may have changed. #}
    {{ return(recorded.file_stamp is not none and not recorded.outdated and icu_concepts.is_as_built(recorded) and icu_concepts.may_stay_staged()) }}
{% endmacro %}

{# Whether building the table would record what is recorded already, and no model that it reads has been built since. #}
{% macro is_current(recorded) %}
    {% set parents = icu_concepts.parent_entries() %}
    {% if parents is none %}{{ return(false) }}{% endif %}
    {% set entry = dict(icu_concepts.new_entry(parents), built_at=recorded.built_at) %}
    {# dbt loads every seed anew, so of those only the fingerprint counts. #}
    {% set newer = parents | selectattr('dataset') | map(attribute='built_at') | map('string') | select('gt', recorded.built_at | string) | list %}
    {{ return(not newer and not entry.items() | reject('in', recorded.items()) | list) }}
{% endmacro %}

{# What an installing project can ask for beyond the rows. The record knows nothing of it, so it is done in every build. #}
{% macro has_users_settings() %}
    {{ return(pre_hooks or post_hooks or model.config.grants or model.config.persist_docs or model.config.get('indexes')) }}
{% endmacro %}

{# Any other would make the table without its checks and its entry. #}
{% macro check_materializations(selected) %}
    {% for node in selected | rejectattr('config.materialized', 'in', ['recorded', 'seed']) %}
        {% do icu_concepts.refuse(
            node.name ~ ' cannot be materialized as ' ~ node.config.materialized ~ '. Take that setting away: our models are tables already.'
        ) %}
    {% endfor %}
{% endmacro %}
