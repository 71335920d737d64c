{# mimic-code and eicu-code keep an order or a weight that ends before it starts. #}
{% macro quirk_reversed_intervals() -%}
    {{ 'or true' if icu_concepts.option('reversed_intervals') == 'kept' }}
{%- endmacro %}

{# mimic-code knows only the first four fragments that mark an antibiotic as not systemic. #}
{% macro quirk_drug_lists__names() -%}
    {{ 'and false' if icu_concepts.option('drug_lists') == 'original' }}
{%- endmacro %}

{# What mimic-code takes to be the skin, an eye or an ear. #}
{% macro original_local_routes() %}
    {{ return({'codes': ['AD', 'AS', 'AU', 'OD', 'OS', 'OU', 'TP'], 'fragments': ['ear', 'eye']}) }}
{% endmacro %}

{#
    mimic-code takes any known route but those to be systemic. It keeps a base too, if anyone had the same drug by
    the same route as another type. Reads `orders`.
#}
{% macro quirk_drug_lists__routes(systemic) -%}
    {%- if icu_concepts.option('drug_lists') == 'updated' -%}
        {{ systemic }}
    {%- else -%}
        {%- set local = icu_concepts.original_local_routes() -%}
(
    select orders.*
    from orders
    inner join (
        select distinct drug, route
        from orders
        where
            drug_type <> 'BASE'
            and route not in ({{ icu_concepts.literals(local.codes) }})
            and not {{ icu_concepts.contains_any('route', local.fragments) }}
    ) as not_local on orders.drug = not_local.drug and orders.route = not_local.route
)
    {%- endif -%}
{%- endmacro %}
