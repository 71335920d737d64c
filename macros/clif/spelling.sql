{# A controlled value as CLIF 3.0 spells it, in lower snake case: `High Flow NC` is high_flow_nc. #}
{% macro category_of(text) -%}
    {%- set spaced = "trim(trailing '.' from trim(replace(lower(" ~ icu_concepts.in_ascii(text) ~ "), '-', ' ')))" -%}
    nullif(replace(replace(replace({{ spaced }}, '   ', ' '), '  ', ' '), ' ', '_'), '')
{%- endmacro %}

{# Other blanks become spaces, and full-width characters plain ones. Few values have any, and translating is slow. #}
{% macro in_ascii(text) -%}
    {%- set plain = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-/ ' -%}
    {%- set wide = 'ａｂｃｄｅｆｇｈｉｊｋｌｍｎｏｐｑｒｓｔｕｖｗｘｙｚＡＢＣＤＥＦＧＨＩＪＫＬＭＮＯＰＱＲＳＴＵＶＷＸＹＺ０１２３４５６７８９＿－／\u3000' -%}
    case
        when {{ icu_concepts.matches(text, "'[^ -~]'") }}
            then translate({{ text }}, '{{ wide }}' || chr(9) || chr(10) || chr(13) || chr(160), '{{ plain }}    ')
        else {{ text }}
    end
{%- endmacro %}

{# A unit in lower case and without spaces. Both ways to write micro become u. #}
{% macro unit_of(text) -%}
    nullif(translate(lower({{ text }}), 'µμ ' || chr(9) || chr(10) || chr(13) || chr(160), 'uu'), '')
{%- endmacro %}

{# A flag, which sites store as a boolean, a number or a word. Any other value is unknown. #}
{% macro truth_of(text) -%}
    case
        when lower(trim({{ text }})) in ('1', '1.0', 'true', 't', 'yes', 'y') then true
        when lower(trim({{ text }})) in ('0', '0.0', 'false', 'f', 'no', 'n') then false
    end
{%- endmacro %}
