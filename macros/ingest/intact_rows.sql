{#
    The declared columns of a part, as it stores them, stopping at a row that was split into cells in the wrong way.
    Each column is made to depend on the check, or DuckDB could apply a model's filter first, and drop the row unseen.
    A join on the items always comes after the check, which spares the largest tables that cost.
#}
{% macro intact_rows(table, part, may_be_filtered=true) -%}
    (
        select
            {%- for name in table.columns %}
            {% if may_be_filtered %}case when fault is null then "{{ name }}" end as {% endif %}"{{ name }}"{{ ',' if not loop.last }}
            {%- endfor %}
        from (
            select
                "{{ table.columns | join('", "') }}",
                case
                    {{ icu_concepts.when_padded(table, part) if 'separator' in part }}
                    {{ icu_concepts.when_total(table, part) if 'separator' in part }}
                    {{ icu_concepts.when_rows_are_one_cell(table, part) }}
                end as fault
            from {{ part.get('cells', part.reader) }} as cells ({{ icu_concepts.cell_names(table, part) | join(', ') }})
        )
        {{ 'where fault is null' if not may_be_filtered }}
    )
{%- endmacro %}

{# Of all the part's columns. Those that we do not read may be called anything, so they go by their place. #}
{% macro cell_names(table, part) %}
    {% set names = [] %}
    {% for name in part.types %}{% do names.append('"' ~ name ~ '"' if name in table.columns else 'cell_' ~ loop.index) %}{% endfor %}
    {{ return(names) }}
{% endmacro %}

{# A padded label would match no item, so its row would never reach a later check. #}
{% macro when_padded(table, part) -%}
    {%- set texts, others = [], [] -%}
    {%- for name in (part.types | list)[1:] if name in table.columns -%}
        {%- do (texts if table.columns[name].data_type == 'varchar' else others).append('starts_with("' ~ name ~ "\", ' ')") -%}
    {%- endfor -%}
    {%- if texts and others -%}
    when {{ others[0] }} and case when {{ others | join(' and ') }} then {{ texts | join(' or ') }} end
                        then {{ icu_concepts.stop(part.label ~ ' has a space after each separator. Save it without, or use the original file.') }}
    {%- endif -%}
{%- endmacro %}

{# A spreadsheet's row of sums has its label in the first column, an identifier that we may not read. #}
{% macro when_total(table, part) -%}
    {%- if modules.re.search('id$|^column0$', part.types | first) -%}
    {%- set first = icu_concepts.cell_names(table, part)[0] -%}
    when {{ first }} >= 'A' and case when {{ first }} ilike '%total%' then true end
                        then {{ icu_concepts.stop(part.label ~ ' has a row of totals. Use the original file.') }}
    {%- endif -%}
{%- endmacro %}

{#
    Between two stray quotes lie the end of one row and the start of another, with the separators that those had. A
    comment may have line breaks and commas too, but its commas are mostly followed by a space. Lengths are compared
    first, which is quickest: such a cell is as long as a row, and most cells are shorter than any.
#}
{% macro when_rows_are_one_cell(table, part) -%}
    {%- set separator, width = part.get('separator', ','), part.types | length -%}
    {%- set cells = icu_concepts.cell_names(table, part) -%}
    {%- set identifiers = table.columns.values() | selectattr('data_type', 'eq', 'integer') | list -%}
    {%- set shortest_row = [width + identifiers | length, 20 if icu_concepts.times_of(table) else 0] | max -%}
    {%- set field, texts, others = '[^' ~ separator ~ '\\r\\n]*[' ~ separator ~ ']', [], [] -%}
    {%- for name, type in part.types.items() -%}
        {%- set is_text = name in table.columns and table.columns[name].data_type == 'varchar' -%}
        {%- do (texts if is_text else others).append(loop.index) if type == 'varchar' -%}
    {%- endfor -%}
    {{ 'when false then null' if not texts + others }}
    {%- for place in texts + others %}
        {%- if place == others[0] %}
                    when {% for other in others %}strlen({{ cells[other - 1] }}) < {{ shortest_row }}{{ ' and ' if not loop.last }}{% endfor %} then null
        {%- endif %}
                    when strlen({{ cells[place - 1] }}) >= {{ shortest_row }} and case when contains({{ cells[place - 1] }}, '{{ separator }}') then
                        regexp_matches({{ cells[place - 1] }}, '(?s)^({{ field }}){{ '{%d}' % (width - place) }}.*[\r\n]({{ field }}){{ '{%d}' % (place - 1) }}')
                        and len(split(replace({{ cells[place - 1] }}, '{{ separator }} ', ''), '{{ separator }}')) * 2 > {{ width }} end
                        then {{ icu_concepts.stop(part.label ~ ' has stray quotes in column ' ~ place ~ ', which make several rows one cell. Use the original file.') }}
    {%- endfor %}
{%- endmacro %}
