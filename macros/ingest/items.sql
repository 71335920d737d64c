{# The items that the given seeds list, under any options: staging keeps them all, so no option rereads a file. #}
{% macro itemids_in() -%}
    {% for seed in varargs %}select items.itemid from {{ seed }} as items{{ ' union all ' if not loop.last }}{% endfor %}
{%- endmacro %}
