{# An aggregate: the mean of the readings of one measure. #}
{% macro mean_of(measure) -%}
    {{ icu_concepts.exact_mean("case when measure = '" ~ measure ~ "' then reading end") }}
{%- endmacro %}

{% macro reading_of(measure, column='reading') -%}
    case when measure = '{{ measure }}' then {{ column }} end
{%- endmacro %}

{% macro aggregate(statistic, value) -%}
    {{ icu_concepts.exact_mean(value) if statistic == 'mean' else statistic ~ '(' ~ value ~ ')' }}
{%- endmacro %}

{# One column for each measure: the `min`, `max` or `mean` of its readings in the group, or of another column. #}
{% macro pivot(statistic, measures, column='reading') -%}
    {%- for measure in measures -%}
        {{ icu_concepts.aggregate(statistic, icu_concepts.reading_of(measure, column)) }} as {{ measure }}{{ ',\n    ' if not loop.last }}
    {%- endfor -%}
{%- endmacro %}

{# The columns `<name>_min` and `<name>_max`: of each measure's readings or, in a `wide` table, of each column. #}
{% macro pivot_extremes(names, wide=false) -%}
    {%- for name in names -%}
        {%- set value = name if wide else icu_concepts.reading_of(name) -%}
        min({{ value }}) as {{ name }}_min, max({{ value }}) as {{ name }}_max{{ ',\n    ' if not loop.last }}
    {%- endfor -%}
{%- endmacro %}
