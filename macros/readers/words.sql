{# Each different `wording` of a column that a pattern of this kind in the seed `words` finds, and the first one's `value` and `pattern`. #}
{% macro words_of(kind, table, column) -%}
    select wording, value, pattern
    from (
        select
            used.wording, words.value, words.pattern,
            row_number() over (partition by used.wording order by words.position) as nth
        from (select distinct {{ column }} as wording from {{ table }}) as used
        inner join {{ ref('words') }} as words on {{ icu_concepts.matches('lower(trim(used.wording))', 'words.pattern') }}
        where words.kind = '{{ kind }}'
    ) as found
    where nth = 1
{%- endmacro %}
