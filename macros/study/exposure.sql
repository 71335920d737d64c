{# Exposure to drugs, in the `windows` that windows.sql describes. #}

{# The rows of the seed `drugs` that these names of drugs, classes or subclasses mean. `heparin` alone is the drug. #}
{% macro drugs_named(names) -%}
    {%- set listed = icu_concepts.literals(icu_concepts.as_list(names)) -%}
    (
        select * from {{ ref('drugs') }} as listed
        where drug in ({{ listed }}) or drug_class in ({{ listed }})
            or (subclass in ({{ listed }}) and subclass not in (select every_drug.drug from {{ ref('drugs') }} as every_drug))
    )
{%- endmacro %}

{#
    Whether each window is `exposed` to any of the drugs, its `first_hour` in the window, and its `total_dose`: in the
    drug's unit or, for several drugs, in their equivalent, if they have one. A row counts if it overlaps the window,
    with its share of the dose. With `begun`, it counts if it starts there, with all of its dose. A row of unknown end
    counts at its start. `exposed` is 0 only where the stay's record could have shown the drug, and otherwise NULL.
#}
{% macro drug_exposure(drugs, windows, evidence=none, routes=none, begun=false, key=['source', 'stay_id']) -%}
    {%- set keys, kinds, chosen = key | join(', '), icu_concepts.as_list(evidence), icu_concepts.drugs_named(drugs) -%}
    select
        {{ keys }},
        case when first_hour is not null then 1 when could_show then 0 end as exposed,
        first_hour,
        {#- Orders are never added to doses given, and one unknown dose makes the total unknown. #}
        case
            when not has_one_unit then null
            when given_rows > 0 then case when given_rows = given_doses then given_total end
            when ordered_rows > 0 then case when ordered_rows = ordered_doses then ordered_total end
            when could_show then 0
        end as total_dose
    from (
        select
            {{ icu_concepts.window_columns(key) }},
            found.first_hour, found.given_rows, found.given_doses, found.given_total, found.ordered_rows, found.ordered_doses, found.ordered_total,
            asked.has_one_unit,
            windows.start_hour < windows.end_hour and {{ icu_concepts.could_show_drugs(kinds) }} as could_show
        from {{ windows }} as windows
        inner join {{ ref('study_stays') }} as stays on windows.source = stays.source and windows.stay_id = stays.stay_id
        cross join (
            select
                bool_or(drug_class = 'blood_product') as has_blood,
                bool_or(is_infused = 1) as has_infused,
                bool_or(is_infused = 0 and drug_class <> 'blood_product') as has_others,
                bool_and(drug_class in ('blood_product', 'albumin')) as is_all_fluid,
                count(*) = 1 or count(distinct equivalent_of) = 1 as has_one_unit,
                count(mimic_itemids) > 0 as has_icu_item,
                count(clif_category) = count(*) as has_clif_categories
            from {{ chosen }} as chosen
        ) as asked
        cross join (
            select count(*) > 0 as has_any
            from {{ ref('study_drugs') }} as doses
            where doses.source = 'clif' and doses.drug in (select chosen.drug from {{ chosen }} as chosen)
        ) as clif_site
        left join (
            select
                {{ keys }},
                min(from_hour) as first_hour,
                count(*) filter (where evidence <> 'order') as given_rows,
                count(amount) filter (where evidence <> 'order') as given_doses,
                {{ icu_concepts.exact_sum("case when evidence <> 'order' then amount end") }} as given_total,
                count(*) filter (where evidence = 'order') as ordered_rows,
                count(amount) filter (where evidence = 'order') as ordered_doses,
                {{ icu_concepts.exact_sum("case when evidence = 'order' then amount end") }} as ordered_total
            from (
                select
                    {{ keys }}, evidence, from_hour,
                    dose * case
                        when hours = 0 then 1
                        when hours > 0 and evidence = 'order' then doses_per_day * (to_hour - from_hour) / 24
                        when hours > 0 then (to_hour - from_hour) / hours
                    end as amount
                from (
                    select
                        {{ icu_concepts.window_columns(key) }},
                        doses.evidence,
                        doses.doses_per_day,
                        case when units.drugs = 1 then doses.dose else doses.equivalent_dose end as dose,
                        doses.end_hour - doses.start_hour as hours,
                        greatest(doses.start_hour, windows.start_hour) as from_hour,
                        {{ 'doses.end_hour' if begun else 'least(doses.end_hour, windows.end_hour)' }} as to_hour
                    from {{ windows }} as windows
                    inner join {{ ref('study_drugs') }} as doses on windows.source = doses.source and windows.stay_id = doses.stay_id
                    cross join (select count(*) as drugs from {{ chosen }} as chosen) as units
                    where doses.drug in (select chosen.drug from {{ chosen }} as chosen)
                        and windows.start_hour < windows.end_hour and doses.start_hour < windows.end_hour
                        and (doses.start_hour >= windows.start_hour{{ ' or doses.end_hour > windows.start_hour' if not begun }})
                        {%- if kinds %} and doses.evidence in ({{ icu_concepts.literals(kinds) }}){% endif %}
                        {%- if routes %} and doses.route in ({{ icu_concepts.literals(icu_concepts.as_list(routes)) }}){% endif %}
                ) as clipped
            ) as shares
            group by {{ keys }}
        ) as found on {{ icu_concepts.same_window(key, 'found') }}
    ) as judged
{%- endmacro %}

{#
    Whether the drugs would have left a row of these `kinds` of evidence, had they been given in the window. Infusions
    and blood are charted only in the ICU, and MIMIC-IV charts as infusions only the drugs that have an item. CLIF has
    only the drugs with a category, and a site with no row of any that is asked for may not export them.
#}
{% macro could_show_drugs(kinds) -%}
    {%- set kinds = kinds or ['administration', 'infusion', 'order'] -%}
    {%- set in_icu = '(windows.start_hour < coalesce(stays.icu_exit_hour, windows.end_hour) and windows.end_hour > 0)' -%}
    {%- set infusions = "stays.hospital_charts_infusions = 1 and (asked.has_icu_item or stays.source <> 'mimic-iv' or " ~ (kinds | length > 1) | lower ~ ')' -%}
    (
        windows.start_hour < coalesce(stays.discharge_hour, windows.end_hour) and windows.end_hour > stays.admission_hour
        and (stays.source <> 'clif' or (asked.has_clif_categories and clif_site.has_any))
        and (not asked.has_blood or ({{ (kinds != ['order']) | lower }} and stays.hospital_charts_blood = 1 and {{ in_icu }}))
        {%- if 'infusion' in kinds %}
        and (not asked.has_infused or ({{ infusions }} and (asked.has_others or {{ in_icu }})))
        {%- endif %}
        and (
            not (asked.has_others{{ ' or asked.has_infused' if 'infusion' not in kinds }}) or (
            {%- if 'order' in kinds and 'administration' in kinds %}
                stays.hospital_charts_medications = 1
            {%- elif 'order' in kinds %}
                stays.hospital_charts_medications = 1 and stays.doses_charted = 0
            {%- elif 'administration' in kinds %}
                stays.doses_charted = 1 or (asked.is_all_fluid and stays.hospital_charts_blood = 1 and {{ in_icu }})
            {%- else %}
                {{ infusions }} and {{ in_icu }}
            {%- endif %}
            )
        )
    )
{%- endmacro %}
