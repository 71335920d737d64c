{# The least step that survives the rounding of `as_compared`. #}
{% macro step_beyond_limit() %}{{ return(0.0001) }}{% endmacro %}

{#
    The limit of a result that a text gives as beyond the assay's range: "<5.", "> 150*", "LESS THAN 5 NG/ML.". It must
    be the whole of the text's first sentence, which "Values <5 are negative" and "<5 is normal" are not. Any other text
    gives NULL.
#}
{% macro assay_limit(text) -%}
    {%- set words = 'lower(trim(' ~ text ~ '))' -%}
    {%- set number = '(-?(?:(?:[0-9]{1,3}(?:,[0-9]{3}){1,2}|[0-9]{1,9})(?:[.][0-9]{1,9})?|[.][0-9]{1,9}))' -%}
    {%- set unit = '(?: *(?:%|[a-z]+/[a-z]+|mm ?hg|sec|seconds))?' -%}
    {%- set pattern = '^(?:[<>]=?|less than|greater than) *' ~ number ~ unit ~ '(?: *[*])?(?: *[.;]+(?: |$)|  |$)' -%}
    {%- set limit = 'cast(replace(' ~ icu_concepts.captured(words, pattern) ~ ", ',', '') as decimal(38, 9))" -%}
    {#- The first character spares most rows the regular expression. -#}
    case when lower(left(ltrim({{ text }}), 1)) in ('<', '>', 'l', 'g') then {{ icu_concepts.as_double(limit) }} end
{%- endmacro %}

{# Of a text that has an `assay_limit`: <, <=, > or >=. #}
{% macro comparator_in(text) -%}
    case
        when left(ltrim({{ text }}), 2) in ('<=', '>=') then left(ltrim({{ text }}), 2)
        when lower(left(ltrim({{ text }}), 1)) in ('<', 'l') then '<'
        else '>'
    end
{%- endmacro %}

{# The value that is scored: a step beyond the limit, so that "<20" scores as below 20. "<=20" is 20. #}
{% macro beyond_limit(limit, comparator) -%}
    {%- set step = icu_concepts.step_beyond_limit() -%}
    case when {{ comparator }} in ('<', '>') then {{ icu_concepts.as_double(
        icu_concepts.as_decimal(limit, 9) ~ ' + case when ' ~ comparator ~ " = '<' then -" ~ step ~ ' else ' ~ step ~ ' end'
    ) }} else {{ limit }} end
{%- endmacro %}
