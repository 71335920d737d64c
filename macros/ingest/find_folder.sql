{#
    The folder or DuckDB file that holds a dataset's tables: the one that was named, or the download below it that wget
    or unzip left. Every staging model asks, so the answer is kept for the run. Spark searches any depth by itself.
#}
{% macro folder_of(dataset) %}
    {% set named = icu_concepts.named_folder(dataset) %}
    {% if not named or icu_concepts.is_sample_run() or not icu_concepts.reads_files() %}{{ return(named) }}{% endif %}
    {% set found = graph.setdefault('icu_concepts_folders', {}) %}
    {% if (dataset, named) not in found %}
        {% do found.update({(dataset, named): named ~ icu_concepts.download_below(named, dataset)}) %}
    {% endif %}
    {{ return(found[(dataset, named)]) }}
{% endmacro %}

{# Its path below the named folder; empty if that has the tables itself. #}
{% macro download_below(named, dataset) %}
    {% set ours = graph.sources.values() | selectattr('package_name', 'eq', 'icu_concepts')
        | selectattr('config.meta.dataset', 'eq', dataset) | map(attribute='name') | list %}
    {% set with_patients, with_tables, folders = [], [], icu_concepts.folders_with_tables(named) %}
    {% for folder, held in folders.items() if 'inputevents_mv' not in held.tables and not modules.re.search('(?i)mimic.?iii', folder) %}
        {% set tables = held.tables | select('in', ours) | list %}
        {% do with_tables.append(folder) if tables %}
        {# A stray lab.csv must not hide a download. #}
        {% do with_patients.append(folder) if tables | select('in', ['patients', 'admissions', 'icustays', 'patient', 'clif_hospitalization']) | list %}
    {% endfor %}
    {# Failing ours, another database, which check_database then names. #}
    {% set best = with_patients or with_tables or (folders | sort)[:1] %}
    {% set downloads = [] %}
    {% for folder in best if folders[folder].is_download %}{% do downloads.append(folder) %}{% endfor %}
    {% if '' in best or not downloads %}
        {{ return('') }}
    {% elif best | length > 1 %}
        {% do icu_concepts.refuse(
            named ~ ' holds more than one ' ~ icu_concepts.datasets()[dataset].title ~ ': '
            ~ named ~ best | sort | join(', ' ~ named) ~ '. Name one of these.'
        ) %}
    {% endif %}
    {{ return(best[0]) }}
{% endmacro %}

{# The folders with source `tables`, by their paths below `named`. Only likely places are listed, since the tree may be huge. #}
{% macro folders_with_tables(named) %}
    {% set places = ['', '/*', '/[Mm][Ii][Mm][Ii][Cc]*/*', '/[Ee][Ii][Cc][Uu]*/*'] %}
    {% for above in ['/files', '/physionet.org/files', '/*/physionet.org/files'] %}
        {% do places.extend([above ~ '/mimic*/*', above ~ '/eicu*/*']) %}
    {% endfor %}
    {% set patterns = [] %}
    {% for place in places %}
        {% for module in ['', '/[Hh][Oo][Ss][Pp]', '/[Ii][Cc][Uu]'] %}
            {% do patterns.extend([place ~ module ~ '/*', place ~ module ~ '/*/*.[Pp]*']) %}
        {% endfor %}
    {% endfor %}
    {% set names = graph.sources.values() | selectattr('package_name', 'eq', 'icu_concepts') | map(attribute='name') | list + ['inputevents_mv'] %}
    {% set table = '(' ~ names | join('|') ~ ')(?:[.]csv|[.]csv[.]gz|[.]parquet|(?:[.]parquet)?/[^/._][^/]*[.]parquet)' %}

    {% set folders = {} %}
    {% for file in icu_concepts.files_matching(named, patterns, '(?i)/' ~ table ~ '$') %}
        {% set match = modules.re.fullmatch('(?i)(.*?)(/(?:mimic\\w*_)?(?:hosp|icu|core)[^/]*)?/' ~ table, file[named | length:]) %}
        {% if match %}
            {# The named folder's own tables may lie in any folder one level down, unless its name ends in a version. #}
            {% set is_download = match[2] or match[1].count('/') > 1 or modules.re.search('\\d[.]\\d+$', match[1]) %}
            {% set held = folders.setdefault(match[1], {'tables': []}) %}
            {% do held.tables.append(match[3] | lower) %}
            {% do held.update(is_download=true) if is_download %}
        {% endif %}
    {% endfor %}
    {{ return(folders) }}
{% endmacro %}
