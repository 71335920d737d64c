{# Every var that this project reads. #}
{% macro var_names() %}
    {% set names = icu_concepts.declared_options() | list + [
        'definitions', 'is_linting', 'own_variables', 'partial_input', 'postgres_work_mem', 'references_follow_options', 'replace',
        'replace_foreign_tables', 'replace_with_sample', 'schema_prefix', 'skip_verification', 'without',
    ] %}
    {% for about in icu_concepts.datasets().values() %}
        {% for schema in about.schemas %}{% do names.append(schema ~ '_schema') %}{% endfor %}
    {% endfor %}
    {{ return(names) }}
{% endmacro %}

{# dbt ignores a var that nothing reads, so a slip would build under the default. #}
{% macro check_var_names() %}
    {% set ours, settings = icu_concepts.var_names(), adapter.config %}
    {% set in_project = settings.vars.to_dict() %}
    {% set for_us = in_project.get('icu_concepts') or {} %}
    {% for given in [settings.cli_vars, in_project, for_us] %}
        {% for key, value in given.items() if key not in ours %}
            {% set name, fault = key | string, [] %}
            {% if given is sameas in_project and (name == settings.project_name or name in (settings.dependencies or {})) %}
                {# The vars of one project, which no other sees. #}
                {% for option in value or {} if name != 'icu_concepts' and (option == 'definitions' or option in icu_concepts.declared_options())
                    and option not in settings.cli_vars and option not in in_project and option not in for_us and not icu_concepts.is_read_by_others(option) %}
                    {% do fault.append('The var ' ~ option ~ ' is given only to ' ~ name ~ '. Put it under icu_concepts, or directly under vars.') %}
                {% endfor %}
            {% elif value is mapping and icu_concepts.near_misses(name, ['icu_concepts']) %}
                {% do fault.append('The vars under ' ~ name ~ ' would be ignored. ' ~ (
                    'With --vars, give them without it.' if given is sameas settings.cli_vars else 'Did you mean icu_concepts?'
                )) %}
            {% else %}
                {% set meant = icu_concepts.near_misses(name, ours) %}
                {% if meant %}
                    {% do fault.append('There is no var ' ~ name ~ '. Did you mean ' ~ meant | join(' or ') ~ '?') %}
                {% elif given is sameas for_us %}
                    {% do fault.append('icu_concepts has no var ' ~ name ~ '. `icu-concepts list --options` shows its options.') %}
                {% endif %}
            {% endif %}
            {% do icu_concepts.refuse(fault[0]) if fault and not icu_concepts.is_read_by_others(name) %}
        {% endfor %}
    {% endfor %}
{% endmacro %}

{# Whether the installing project or another package reads this var, in its SQL, its macros or its YAML. #}
{% macro is_read_by_others(name) %}
    {% set texts = [adapter.config.unrendered.project_dict] %}
    {% for kind in ['nodes', 'sources', 'exposures'] %}
        {% do texts.extend(graph[kind].values() | rejectattr('package_name', 'eq', 'icu_concepts')) %}
    {% endfor %}
    {% for package in adapter.config.dependencies or {} if package != 'icu_concepts' and context.get(package) is mapping %}
        {% do texts.extend(context[package].values() | map(attribute='macro.macro_sql')) %}
    {% endfor %}
    {{ return(modules.re.search('\\bvar\\((\\s|\\\\n)*\\\\*[\'"]' ~ modules.re.escape(name) ~ '\\\\*[\'"]', texts | string) is not none) }}
{% endmacro %}
