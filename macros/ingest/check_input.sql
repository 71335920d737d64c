{# Stops the run, before anything is changed, if the folder, a file or a column that these source tables need is missing. #}
{% macro check_input(dataset, tables) %}
    {% set about = icu_concepts.datasets()[dataset] %}
    {% set folder = icu_concepts.folder_of(dataset) %}
    {% set files = icu_concepts.files_of(dataset) %}
    {% if not files %}
        {% do icu_concepts.refuse('The ' ~ about.title ~ ' folder ' ~ folder ~ ' is missing or empty.') %}
    {% endif %}

    {% set missing = [] %}
    {% for table in tables if not icu_concepts.candidate_files(table, files) %}
        {% do missing.append(table.config.meta.get('folder', '') ~ table.name ~ '.csv.gz') %}
    {% endfor %}
    {% if missing %}
        {% do icu_concepts.refuse('The ' ~ about.title ~ ' folder ' ~ folder ~ ' lacks ' ~ missing | sort | join(', ') ~ '.') %}
    {% endif %}

    {% for table in tables %}
        {% set candidates = icu_concepts.candidate_files(table, files) %}
        {% if candidates | length > 1 %}
            {% do icu_concepts.refuse(
                'More than one file could be the table ' ~ table.name ~ ': ' ~ candidates | join(', ') ~ '. Keep one.'
            ) %}
        {% endif %}
        {% do icu_concepts.check_columns(table, candidates[0]) %}
    {% endfor %}
{% endmacro %}

{% macro check_columns(table, file) %}
    {% set header = run_query('describe select * from ' ~ icu_concepts.read_csv(file)).columns[0].values() %}
    {% set missing = table.columns | reject('in', header | map('lower') | list) | list %}
    {% if missing | length == table.columns | length %}
        {% do icu_concepts.refuse(
            file ~ ' has no header with the columns ' ~ missing | join(', ') ~ '. Its first line must name them, '
            ~ 'and every row must have as many fields as that line.'
        ) %}
    {% elif missing %}
        {% do icu_concepts.refuse(file ~ ' lacks the column' ~ ('s ' if missing | length > 1 else ' ') ~ missing | join(', ') ~ '.') %}
    {% elif not run_query('select 1 from ' ~ icu_concepts.read_csv(file) ~ ' limit 1').rows %}
        {% do icu_concepts.refuse(file ~ ' has a header but no rows. Download it again.') %}
    {% endif %}
{% endmacro %}
