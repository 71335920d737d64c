{# The rows of a staged CLIF table whose category in that column is not in the seed `clif_categories`, counted by owner. #}
{% macro unknown_categories(table, staged, column, owner='hospitalization_id') -%}
    select
        '{{ table }}' as source_table, '{{ column }}' as category_column, staged.{{ column }} as category,
        staged.{{ owner }} as owner_id, count(*) as charted_rows
    from {{ staged }} as staged
    left join {{ ref('clif_categories') }} as known on known.category_column = '{{ column }}' and staged.{{ column }} = known.category
    where staged.{{ column }} is not null and known.category is null
    group by staged.{{ column }}, staged.{{ owner }}
{%- endmacro %}
