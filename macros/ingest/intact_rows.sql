{#
    The declared columns of a part, as it stores them, stopping at a row that was split into cells in the wrong way.
    Each column is made to depend on the check, so that no filter of a model can drop the row before it is seen.
#}
{% macro intact_rows(table, part) -%}
    (
        select {% for name in table.columns %}case when fault is null then "{{ name }}" end as "{{ name }}"{{ ', ' if not loop.last }}{% endfor %}
        from (
            select
                "{{ table.columns | join('", "') }}",
                case
                    {{ icu_concepts.when_padded(table, part) if 'separator' in part }}
                    {{ icu_concepts.when_rows_are_one_cell(table, part) }}
                end as fault
            from {{ part.get('cells', part.reader) }}
        )
    )
{%- endmacro %}

{# A padded label would match no item, so its row would never reach a later check. #}
{% macro when_padded(table, part) -%}
    {%- set texts, others = [], [] -%}
    {%- for name in (part.types | list)[1:] if name in table.columns -%}
        {%- do (texts if table.columns[name].data_type == 'varchar' else others).append('"' ~ name ~ "\" ^@ ' '") -%}
    {%- endfor -%}
    {%- if texts and others -%}
    when {{ others | join(' and ') }} and ({{ texts | join(' or ') }})
                        then {{ icu_concepts.stop(part.label ~ ' has a space after each separator. Save it without, or use the original file.') }}
    {%- endif -%}
{%- endmacro %}

{#
    Between two stray quotes lie the end of one row and the start of another, with the separators that those had. A
    comment may have line breaks and commas too, but its commas are mostly followed by a space. Lengths are compared
    first, which is quickest: such a cell is as long as a row, and most cells are shorter than any.
#}
{% macro when_rows_are_one_cell(table, part) -%}
    {%- set separator, width = part.get('separator', ','), part.types | length -%}
    {%- set identifiers = table.columns.values() | selectattr('data_type', 'eq', 'integer') | list -%}
    {%- set shortest_row = [width + identifiers | length, 20 if icu_concepts.times_of(table) else 0] | max -%}
    {%- set field, places = '[^' ~ separator ~ '\\r\\n]*[' ~ separator ~ ']', [] -%}
    {%- for type in part.types.values() %}{% do places.append(loop.index) if type == 'varchar' %}{% endfor -%}
    when greatest({% for place in places %}strlen(#{{ place }}){{ ', ' if not loop.last }}{% else %}0{% endfor %}) < {{ shortest_row }} then null
    {%- for place in places %}
                    when strlen(#{{ place }}) >= {{ shortest_row }} and case when contains(#{{ place }}, '{{ separator }}') then
                        regexp_matches(#{{ place }}, '(?s)^({{ field }}){{ '{%d}' % (width - place) }}.*[\r\n]({{ field }}){{ '{%d}' % (place - 1) }}')
                        and len(split(replace(#{{ place }}, '{{ separator }} ', ''), '{{ separator }}')) * 2 > {{ width }} end
                        then {{ icu_concepts.stop(part.label ~ ' has stray quotes in column ' ~ place ~ ', which make several rows one cell. Use the original file.') }}
    {%- endfor %}
{%- endmacro %}

{# SQL that stops its query with a message for the user. #}
{% macro stop(message) %}
    {{ return('error(' ~ icu_concepts.literal('[icu-concepts] ' ~ message) ~ ')') }}
{% endmacro %}
