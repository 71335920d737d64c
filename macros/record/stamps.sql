{# A stamp is a JSON list that describes a source table's files, or what a server tells of its changes. #}

{# That of the source which the model being built has read. #}
{% macro stamp_as_read(table) %}
    {% set stamp = modules.re.search('/[*] file stamp: (.+?) [*]/', model.compiled_code) %}
    {% if not stamp or not stamp[1].strip() %}{{ return(none) }}{% endif %}
    {% set now = icu_concepts.source_now(table) if icu_concepts.reads_files() else none %}
    {# The digest of a file that has changed since it was read would vouch for other rows. #}
    {{ return(icu_concepts.with_digests(now) if now and now.stamp == stamp[1] else stamp[1]) }}
{% endmacro %}

{# A source's `stamp` and local `files`; none if it is gone, or if nothing tells its changes. #}
{% macro source_now(table) %}
    {% if icu_concepts.is_absent_alone(table) %}
        {{ return({'stamp': icu_concepts.absent_stamp(), 'files': []}) }}
    {% elif not icu_concepts.reads_files() %}
        {% set stamp = icu_concepts.source_stamp(table) %}
        {{ return({'stamp': stamp, 'files': []} if stamp else none) }}
    {% endif %}
    {% set candidates = icu_concepts.candidates_for(table, icu_concepts.tables_in(table.config.meta.dataset)) %}
    {{ return({'stamp': icu_concepts.file_stamp(candidates[0]), 'files': icu_concepts.files_of(candidates[0])} if candidates else none) }}
{% endmacro %}

{% macro with_digests(source) %}
    {% if not source.files or not icu_concepts.has_plugin() %}{{ return(source.stamp) }}{% endif %}
    {% set files = fromjson(source.stamp) %}
    {% for row in run_query('select file_digest(file) from unnest([' ~ icu_concepts.literals(source.files) ~ ']) as files (file) order by file') %}
        {% do files[loop.index0].update(sha256=row[0]) %}
    {% endfor %}
    {{ return(tojson(files)) }}
{% endmacro %}

{% macro without_digests(stamp) %}
    {{ return(fromjson(modules.re.sub(', "sha256": "\\w+"', '', stamp))) }}
{% endmacro %}

{# The same wherever the files lie and whenever they were written, if their digests are known. #}
{% macro content_of(stamp) %}
    {{ return(fromjson(stamp) | map(attribute='sha256') | select | sort | join or stamp) }}
{% endmacro %}

{#
    Whether a source is the `same` as that of the recorded stamp, has `changed`, or is in `doubt`: of the same size but
    another time, with no digest to tell. A file is read only if its name, size and time leave the question open,
    or for a full refresh.
#}
{% macro compared_source(recorded, source) %}
    {% set before, now = icu_concepts.without_digests(recorded), fromjson(source.stamp) %}
    {% if before == now and not (flags.FULL_REFRESH and '"sha256"' in recorded) %}
        {{ return({'verdict': 'same', 'stamp': recorded}) }}
    {% elif not now or 'bytes' not in now[0] or before | map(attribute='bytes') | sort != now | map(attribute='bytes') | sort %}
        {{ return({'verdict': 'changed'}) }}
    {% endif %}
    {% set stamp = icu_concepts.with_digests(source) if '"sha256"' in recorded else source.stamp %}
    {% if '"sha256"' not in stamp %}{{ return({'verdict': 'doubt'}) }}{% endif %}
    {{ return({'verdict': 'same' if icu_concepts.content_of(stamp) == icu_concepts.content_of(recorded) else 'changed', 'stamp': stamp}) }}
{% endmacro %}
