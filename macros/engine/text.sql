{% macro literal(text) -%}
    {{ 'null' if text is none else "'" ~ (text | string).replace("'", "''") ~ "'" }}
{%- endmacro %}

{% macro literals(texts) -%}
    {% for text in texts %}{{ icu_concepts.literal(text) }}{{ ', ' if not loop.last }}{% endfor %}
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
