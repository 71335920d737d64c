{#
    The points of the first band that is met, so list the highest first. A band is [points, quantity, comparison,
    limit], where the limit of `between` is a pair. `columns` gives the SQL of each quantity.
    With no band met the score is 0, or NULL when every quantity is missing.
#}
{% macro band_points(bands, columns) -%}
    case
        {%- for points, quantity, comparison, limit in bands %}
        when {{ columns[quantity] }} {{ comparison }} {{ limit | join(' and ') if comparison == 'between' else limit }} then {{ points }}
        {%- endfor %}
        when {% for quantity in bands | map(attribute=1) | unique -%}
            {{ columns[quantity] }} is not null{{ ' or ' if not loop.last }}
        {%- endfor %} then 0
    end
{%- endmacro %}

{# A score's total, in which a missing component counts as normal. #}
{% macro total_points(components) -%}
    {% for component in components %}coalesce({{ component }}, 0){{ ' + ' if not loop.last }}{% endfor %}
{%- endmacro %}

{% macro zero_filled(components) -%}
    {% for component in components %}coalesce({{ component }}, 0) as {{ component }}{{ ',\n    ' if not loop.last }}{% endfor %}
{%- endmacro %}
