{# Every var that this project reads. #}
{% macro var_names() %}
    {% set names = icu_concepts.declared_options() | list + [
        'definitions', 'partial_input', 'postgres_work_mem', 'references_follow_options', 'replace', 'replace_foreign_tables',
        'replace_with_sample', 'schema_prefix', 'skip_verification', 'without',
    ] %}
    {% for about in icu_concepts.datasets().values() %}
        {% for schema in about.schemas %}{% do names.append(schema ~ '_schema') %}{% endfor %}
    {% endfor %}
    {{ return(names) }}
{% endmacro %}

{# dbt ignores a var that nothing reads, so a slip would build under the default. #}
{% macro check_var_names() %}
    {% set ours = icu_concepts.var_names() %}
    {% for name in adapter.config.cli_vars if name not in ours and name | lower | replace('-', '_') in ours %}
        {% do icu_concepts.refuse('There is no var ' ~ name ~ '. Did you mean ' ~ name | lower | replace('-', '_') ~ '?') %}
    {% endfor %}
{% endmacro %}
