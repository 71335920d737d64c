{#
    Each different `wording` of a column that names a `drug` of the seed `drugs`, once for each that it names. It has a
    `rejection` if it is a local form, or one that the drug's row excludes.
#}
{% macro drugs_named_in(table, column, pattern='name_pattern') -%}
    select
        used.wording,
        drugs.drug,
        case
            when local_forms.wording is not null then 'not systemic'
            when {{ icu_concepts.matches('lower(trim(used.wording))', 'drugs.exclude_pattern') }} then 'another product'
        end as rejection
    from (select distinct {{ column }} as wording from {{ table }}) as used
    inner join {{ ref('drugs') }} as drugs on {{ icu_concepts.matches('lower(trim(used.wording))', 'drugs.' ~ pattern) }}
    left join ({{ icu_concepts.words_of('drug_name', table, column) }}) as local_forms on used.wording = local_forms.wording
{%- endmacro %}

{# Each `code` that a column of the seed `drugs` lists, with its `drug`. #}
{% macro drug_codes(drugs, column) -%}
    select parts.drug, cast(parts.code as integer) as code
    from (select drugs.drug, {{ icu_concepts.each_part('drugs.' ~ column, ' ') }} as code from {{ drugs }} as drugs) as parts
{%- endmacro %}
