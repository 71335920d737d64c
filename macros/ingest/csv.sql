{#
    A CSV file as one of `parts_of`. Nothing is guessed: the header is the line that names most of the table's columns,
    and what stands above it is a title. DuckDB's sniffer would take a damaged file for one of another dialect.
#}
{% macro csv_part(table, candidate) %}
    {% set layout = {'separator': ',', 'title_lines': 0, 'names': table.columns | list} if candidate.is_absent
        else icu_concepts.csv_layout(table, candidate, icu_concepts.first_lines(candidate.path)) %}
    {# Only by sniffing does DuckDB learn the file's size. Without it, a join would hold the whole file in memory. #}
    {{ return({
        'label': candidate.label, 'separator': layout.separator, 'types': {}.fromkeys(layout.names, 'varchar'),
        'reader': "(select nullif(columns(*), '') from " ~ icu_concepts.read_csv(candidate.path, layout, 'auto_detect = false') ~ ')',
        'cells': icu_concepts.read_csv(candidate.path, layout, 'auto_detect = true, sample_size = 1'),
    }) }}
{% endmacro %}

{% macro csv_layout(table, candidate, lines) %}
    {% set best = {'known': 0} %}
    {% for line in lines %}
        {% set above = loop.index0 %}
        {% for separator in [',', ';', '\t', '|'] %}
            {% set known = table.columns | select('in', line.lower().replace('"', '').split(separator) | map('trim') | list) | list | length %}
            {% do best.update(known=known, separator=separator, title_lines=above) if known > best.known %}
        {% endfor %}
        {% if best.known == table.columns | length %}{% break %}{% endif %}
    {% endfor %}
    {# No line is repeated in a message: in a file without a header, each is a patient's row. #}
    {% if not best.known %}
        {% do icu_concepts.refuse(
            candidate.label ~ ' has no header with the columns ' ~ table.columns | join(', ') ~ '. One of its first lines must name them.'
        ) %}
    {% endif %}

    {% set header = icu_concepts.fields_of(lines[best.title_lines], best.separator) %}
    {% for line in lines[:best.title_lines + 1] %}
        {% set fields = icu_concepts.fields_of(line, best.separator) %}
        {% if fields is none %}
            {% do icu_concepts.refuse(candidate.label ~ ' has a stray quote in line ' ~ loop.index ~ '. Use the original file.') %}
        {% elif not loop.last and icu_concepts.is_like_a_row(fields, 0 if icu_concepts.is_site_export(table) else 1)
            and fields | length == (header or []) | length %}
            {% do icu_concepts.refuse(candidate.label ~ ' has rows above its header. Was it sorted? Use the original file.') %}
        {% endif %}
    {% endfor %}
    {% if icu_concepts.is_like_a_row(header | reject('in', table.columns) | list, 2) %}
        {% do icu_concepts.refuse(candidate.label ~ ' has a header that runs on into a row. Use the original file.') %}
    {% endif %}
    {% set names = [] %}
    {% for field in header %}
        {% set name = field | lower or 'column' ~ loop.index0 %}
        {% do names.append(name ~ '_' ~ header[:loop.index0] | map('lower') | select('eq', name) | list | length if name in names else name) %}
    {% endfor %}
    {{ return({'separator': best.separator, 'title_lines': best.title_lines, 'names': names}) }}
{% endmacro %}

{% macro first_lines(file) %}
    {% set query %}
        select coalesce(line, '') as line
        from read_csv(
            {{ icu_concepts.csv_arguments(file) }}, auto_detect = false, columns = {'line': 'varchar'}, header = false,
            delim = e'\x01', quote = '', escape = '', strict_mode = false, parallel = false, buffer_size = {{ icu_concepts.longest_line() }}
        )
        limit 20
    {% endset %}
    {% set lines = [] %}
    {% for row in run_query(query) %}{% do lines.append(row[0] or '') %}{% endfor %}
    {{ return(lines) }}
{% endmacro %}

{# A line's fields without their quotes; none if a quote is not closed where its field ends. #}
{% macro fields_of(line, separator) %}
    {% set field = '(?: *"((?:[^"]|"")*)" *|(?! *")([^@]*))[@]'.replace('@', separator) %}
    {% set fields, rest = [], modules.re.sub(field, '', line ~ separator) %}
    {% for quoted, plain in modules.re.findall(field, line ~ separator) %}
        {% do fields.append((quoted or plain) | trim) %}
    {% endfor %}
    {{ return(none if rest else fields) }}
{% endmacro %}

{# Most fields are filled, and some are identifiers. #}
{% macro is_like_a_row(fields, identifiers=1) %}
    {% set numbers = modules.re.findall('(?m)^\\d+$', fields | join('\n')) %}
    {{ return(numbers | length >= identifiers and fields | select | list | length * 2 > fields | length > 2) }}
{% endmacro %}

{# Every cell as text. An empty one stays '', because DuckDB lets a row have surplus cells as long as they are NULL. #}
{% macro read_csv(file, layout, sniffing) -%}
    read_csv(
        {{ icu_concepts.csv_arguments(file) }}, {{ sniffing }}, header = true, skip = {{ layout.title_lines }},
        columns = { {% for name in layout.names %}{{ icu_concepts.literal(name) }}: 'varchar'{{ ', ' if not loop.last }}{% endfor %} },
        delim = '{{ layout.separator }}', quote = '"', escape = '"', nullstr = e'\x01', strict_mode = true, buffer_size = 4000000
    )
{%- endmacro %}

{# The size limit on rejects keeps patients' rows out of DuckDB's errors, even without the plugin. #}
{% macro csv_arguments(file) -%}
    {{ icu_concepts.path_literal(file) }}, compression = '{{ "gzip" if file.lower().endswith(".gz") else "none" }}',
        comment = '', hive_partitioning = false, max_line_size = {{ icu_concepts.longest_line() }}, rejects_line_size_limit = 1
{%- endmacro %}

{% macro longest_line() %}{{ return(2000000) }}{% endmacro %}
