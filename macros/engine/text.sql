{% macro literal(text) -%}
    {{ icu_concepts.literals([text]) }}
{%- endmacro %}

{% macro default__literal(text) -%}
    '{{ text.replace("'", "''") }}'
{%- endmacro %}

{% macro literals(texts) -%}
    {%- set quoted = adapter.dispatch('literal', 'icu_concepts') -%}
    {% for text in texts %}{{ 'null' if text is none else quoted(text | string) }}{{ ', ' if not loop.last }}{% endfor %}
{%- endmacro %}

{# Whether a text holds a lower-case fragment, anywhere and in any letter case. #}
{% macro contains(text, fragment) -%}
    position({{ fragment }} in lower({{ text }})) > 0
{%- endmacro %}

{% macro contains_any(text, fragments) -%}
    ({% for fragment in fragments -%}
        {{ icu_concepts.contains(text, icu_concepts.literal(fragment)) }}{{ ' or ' if not loop.last }}
    {%- endfor %})
{%- endmacro %}

{# An aggregate: the group's texts in ascending order, as one. #}
{% macro joined(text, separator) -%}
    {{ return(adapter.dispatch('joined', 'icu_concepts')(text, separator)) }}
{%- endmacro %}

{% macro default__joined(text, separator) -%}
    string_agg({{ text }}, {{ icu_concepts.literal(separator) }} order by {{ text }})
{%- endmacro %}

{# The first group of a regular expression's first match; NULL without one. #}
{% macro captured(text, pattern) -%}
    {{ return(adapter.dispatch('captured', 'icu_concepts')(text, pattern)) }}
{%- endmacro %}

{# The number that a text is, if it is nothing but a plain one. One of over 18 digits could overflow a sum. #}
{% macro number_in(text, pattern='^(-?[0-9]{1,18}([.][0-9]*)?)$') -%}
    {{ icu_concepts.as_double(icu_concepts.captured(text, pattern)) }}
{%- endmacro %}

{# Whether a regular expression, given as SQL, is found anywhere in a text. #}
{% macro matches(text, pattern) -%}
    {{ return(adapter.dispatch('matches', 'icu_concepts')(text, pattern)) }}
{%- endmacro %}

{# In a select list: repeats the row for each part of a separated list. #}
{% macro each_part(text, separator) -%}
    {{ return(adapter.dispatch('each_part', 'icu_concepts')(text, separator)) }}
{%- endmacro %}

{% macro text_type() -%}
    {{ return(adapter.dispatch('text_type', 'icu_concepts')()) }}
{%- endmacro %}

{% macro default__text_type() -%}
    text
{%- endmacro %}
