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
