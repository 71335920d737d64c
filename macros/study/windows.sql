{#
    What a study wants to know of its windows. `windows` is a table or a step with `source`, `stay_id`, `start_hour` and
    `end_hour`, in hours since ICU entry. A window includes its start and not its end. With several windows a stay, `key`
    names all the columns that tell them apart. Each macro gives one row a window, and NULL where a bound is NULL.
#}

{% macro window_columns(key) %}{% for column in key %}windows.{{ column }}{{ ', ' if not loop.last }}{% endfor %}{% endmacro %}

{% macro same_window(key, other) %}{% for column in key %}windows.{{ column }} = {{ other }}.{{ column }}{{ ' and ' if not loop.last }}{% endfor %}{% endmacro %}

{% macro as_list(names) %}{{ return([] if names is none else [names] if names is string else names | list) }}{% endmacro %}

{#
    A variable's `first`, `last`, `lowest`, `highest` and `mean` value in each window, and their `total`, for urine. Of a
    revised result the last revision counts; with `known_by_end`, the last that was recorded by the window's end.
#}
{% macro summarise_variable(variable, windows, origins=none, known_by_end=false, key=['source', 'stay_id']) -%}
    {%- set keys = key | join(', ') -%}
    select {{ icu_concepts.window_columns(key) }}, found.first, found.last, found.lowest, found.highest, found.mean, found.total
    from {{ windows }} as windows
    left join (
        select
            {{ keys }},
            max(case when hour = first_hour then value end) as first,
            max(case when hour = last_hour then value end) as last,
            min(value) as lowest,
            max(value) as highest,
            {{ icu_concepts.exact_mean('value') }} as mean,
            {{ icu_concepts.exact_sum('value') }} as total
        from (
            select
                {{ keys }}, hour,
                {{ icu_concepts.exact_sum('value') if variable == 'urine' else 'max(value)' }} as value,
                min(hour) over (partition by {{ keys }}) as first_hour,
                max(hour) over (partition by {{ keys }}) as last_hour
            from (
                select
                    {{ icu_concepts.window_columns(key) }}, readings.hour, readings.value,
                    row_number() over (partition by {{ icu_concepts.window_columns(key) }}, readings.hour order by readings.recorded_hour desc) as recency
                from {{ windows }} as windows
                inner join {{ ref('study_measurements') }} as readings on windows.source = readings.source and windows.stay_id = readings.stay_id
                where readings.variable = {{ icu_concepts.literal(variable) }}
                    and readings.hour >= windows.start_hour and readings.hour < windows.end_hour
                    {%- if origins %} and readings.origin in ({{ icu_concepts.literals(icu_concepts.as_list(origins)) }}){% endif %}
                    {%- if known_by_end %} and readings.recorded_hour <= windows.end_hour{% endif %}
            ) as revisions
            {#- A later entry of urine is more urine, not a revision. #}
            where {{ 'true' if variable == 'urine' else 'recency = 1' }}
            group by {{ keys }}, hour
        ) as readings
        group by {{ keys }}
    ) as found on {{ icu_concepts.same_window(key, 'found') }}
{%- endmacro %}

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
                count(mimic_itemids) > 0 as has_icu_item
            from {{ chosen }} as chosen
        ) as asked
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
    and blood are charted only in the ICU, and MIMIC-IV charts as infusions only the drugs that have an item.
#}
{% macro could_show_drugs(kinds) -%}
    {%- set kinds = kinds or ['administration', 'infusion', 'order'] -%}
    {%- set in_icu = '(windows.start_hour < coalesce(stays.icu_exit_hour, windows.end_hour) and windows.end_hour > 0)' -%}
    {%- set infusions = "stays.hospital_charts_infusions = 1 and (asked.has_icu_item or stays.source <> 'mimic-iv' or " ~ (kinds | length > 1) | lower ~ ')' -%}
    (
        windows.start_hour < coalesce(stays.discharge_hour, windows.end_hour) and windows.end_hour > stays.admission_hour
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

{#
    Whether each stay is `diagnosed` with a code that starts with one of these, given without dots. It is 0 only for a
    stay that has codes of a version for which some are given. `max_rank=1` takes the primary diagnosis. With `timed`,
    the code must first be listed within the window; one without a time, as all of MIMIC-IV's are, then gives NULL.
#}
{% macro diagnosis_flag(windows, icd9=none, icd10=none, max_rank=none, timed=false, key=['source', 'stay_id']) -%}
    {%- set versions = {9: icu_concepts.as_list(icd9), 10: icu_concepts.as_list(icd10)}.items() | selectattr(1) | list -%}
    select
        {{ key | join(', ') }},
        case
            when bool_or(is_sought and is_in_window) then 1
            when bool_or(is_sought and is_in_window is null) then null
            when bool_or(is_readable) then 0
        end as diagnosed
    from (
        select
            {{ icu_concepts.window_columns(key) }},
            codes.icd_code is not null{% if timed %} and windows.start_hour < windows.end_hour{% endif %} as is_readable,
            {{ 'codes.hour >= windows.start_hour and codes.hour < windows.end_hour' if timed else 'true' }} as is_in_window,
            ({% for version, prefixes in versions %}{% for prefix in prefixes %}
                (codes.icd_version = {{ version }} and position({{ icu_concepts.literal(prefix) }} in codes.icd_code) = 1) or
            {%- endfor %}{% endfor %} false){% if max_rank %} and codes.rank <= {{ max_rank | int }}{% endif %} as is_sought
        from {{ windows }} as windows
        left join {{ ref('study_diagnoses') }} as codes
            on windows.source = codes.source and windows.stay_id = codes.stay_id
            and codes.icd_version in ({{ versions | map('first') | join(', ') }})
    ) as judged
    group by {{ key | join(', ') }}
{%- endmacro %}

{#
    For prediction: each whole hour in the ICU from a window's start to its end, both included here, with what had been
    recorded by then. `columns` are taken from study.hourly. Each of the other `variables` gets its latest value and its age.
#}
{% macro hourly_grid(windows, columns=[], variables=[], key=['source', 'stay_id']) -%}
    {%- set has_window -%}
        exists (select 1 from {{ windows }} as windows where windows.source = wanted.source and windows.stay_id = wanted.stay_id)
    {%- endset -%}
    select
        {{ icu_concepts.window_columns(key) }}, hourly.hour
        {%- for name in columns %}, hourly.{{ adapter.quote(name) }}{% endfor %}
        {%- for name in variables %},
        latest.{{ adapter.quote(name) }}, hourly.hour - latest.{{ adapter.quote(name ~ '_charted') }} as {{ adapter.quote(name ~ '_age') }}
        {%- endfor %}
    from {{ windows }} as windows
    inner join {{ ref('study_hourly') }} as hourly on windows.source = hourly.source and windows.stay_id = hourly.stay_id
    {%- if variables %}
    left join ({{ icu_concepts.latest_readings(
        variables,
        readings='select * from (' ~ icu_concepts.known_readings(variables) ~ ') as wanted where ' ~ has_window,
        hours='(select source, stay_id, hour from ' ~ ref('study_hourly') ~ ' as wanted where ' ~ has_window ~ ')',
    ) }}) as latest on hourly.source = latest.source and hourly.stay_id = latest.stay_id and hourly.hour = latest.hour
    {%- endif %}
    where hourly.hour between windows.start_hour and windows.end_hour
{%- endmacro %}
