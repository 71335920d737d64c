{#
    The points of the first band that is met, so list the highest first. A band is [points, quantity, comparison,
    limit], where the limit of `between` is a pair. `columns` gives the SQL of the quantities that no column is
    named after. With no band met the score is `unmatched`, or NULL when every quantity is missing.
#}
{% macro band_points(bands, columns={}, unmatched=0) -%}
    case
        {%- for points, quantity, comparison, limit in bands %}
        when {{ icu_concepts.meets(columns.get(quantity, quantity), comparison, limit) }} then {{ points }}
        {%- endfor %}
        when {% for quantity in bands | map(attribute=1) | unique -%}
            {{ columns.get(quantity, quantity) }} is not null{{ ' or ' if not loop.last }}
        {%- endfor %} then {{ unmatched }}
    end
{%- endmacro %}

{# A column of points for each component, from a dict of their bands. #}
{% macro component_points(components, columns={}, unmatched=0) -%}
    {%- for component, bands in components.items() -%}
        {{ icu_concepts.band_points(bands, columns, unmatched) }} as {{ component }}{{ ',\n    ' if not loop.last }}
    {%- endfor -%}
{%- endmacro %}

{# A score's total, in which a missing component counts as normal. #}
{% macro total_points(components) -%}
    {% for component in components %}coalesce({{ component }}, 0){{ ' + ' if not loop.last }}{% endfor %}
{%- endmacro %}

{% macro zero_filled(components) -%}
    {% for component in components %}coalesce({{ component }}, 0) as {{ component }}{{ ',\n    ' if not loop.last }}{% endfor %}
{%- endmacro %}

{# The quantity that the first band met is about, or else `otherwise`. #}
{% macro deciding_value(bands, otherwise) -%}
    case
        {%- for points, quantity, comparison, limit in bands %}
        when {{ icu_concepts.meets(quantity, comparison, limit) }} then {{ quantity }}
        {%- endfor %}
        else {{ otherwise }}
    end
{%- endmacro %}

{% macro meets(value, comparison, limit) -%}
    {{ value }} {{ comparison }} {{ limit | join(' and ') if comparison == 'between' else limit }}
{%- endmacro %}

{#
    A ladder lists points with the cut-offs between them: [8, 40, 5, 50, 0] gives 8 below 40, 5 from 40 to below 50,
    and 0 from 50 on. A missing value has no points.
#}
{% macro ladder_points(ladder, value, comparison='<') -%}
    case
        {%- for cut_off in ladder[1::2] %}
        when {{ value }} {{ comparison }} {{ cut_off }} then {{ ladder[2 * loop.index0] }}
        {%- endfor %}
        when {{ value }} is not null then {{ ladder[-1] }}
    end
{%- endmacro %}

{# A score's predicted mortality: the logistic function of `log_odds`. #}
{% macro probability(log_odds) -%}
    1 / (1 + exp(-{{ icu_concepts.as_double(log_odds) }}))
{%- endmacro %}

{# The number that a dict gives a text. #}
{% macro looked_up(text, numbers) -%}
    case {{ text }} {% for key, number in numbers.items() %}when {{ icu_concepts.literal(key) }} then {{ number }} {% endfor %}end
{%- endmacro %}

{# How the concepts that mimic-code lacks take a value to a threshold, so that binary fractions cannot miss it. #}
{% macro compared_decimals() %}{{ return(4) }}{% endmacro %}

{% macro as_compared(value) -%}
    {{ icu_concepts.rounded(value, icu_concepts.compared_decimals()) }}
{%- endmacro %}

{# `band_points` for bands on one or more columns, each `as_compared`. #}
{% macro compared_points(bands) -%}
    {%- set columns = {} -%}
    {%- for quantity in bands | map(attribute=1) -%}
        {%- do columns.update({quantity: icu_concepts.as_compared(quantity)}) -%}
    {%- endfor -%}
    {{ icu_concepts.band_points(bands, columns) }}
{%- endmacro %}

{% macro count_known(components) -%}
    {% for component in components %}case when {{ component }} is null then 0 else 1 end{{ ' + ' if not loop.last }}{% endfor %}
{%- endmacro %}
