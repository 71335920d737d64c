{# An aggregate: the mean of the readings of one measure. #}
{% macro mean_of(measure) -%}
    {{ icu_concepts.exact_mean("case when measure = '" ~ measure ~ "' then reading end") }}
{%- endmacro %}

{# A score's predicted mortality: the logistic function of `log_odds`. #}
{% macro probability(log_odds) -%}
    1 / (1 + exp(-{{ icu_concepts.as_double(log_odds) }}))
{%- endmacro %}
