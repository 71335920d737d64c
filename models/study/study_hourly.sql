-- What had been recorded of each stay by each whole hour from ICU entry. Nothing here looks ahead.
{% set rules, vasopressors = study_rules(), norepinephrine_equivalents() | list %}
{% set day = sofa_rules().urine_scaled_to_hours %}
{% set urine_bands = sofa_bands().renal | selectattr(1, 'eq', 'urine') | list %}

with volumes as (
    select * from ({{ of_each_source('study_readings') }}) as readings
    where measure = 'urine'
),

-- A volume enters a window when it is recorded, and leaves it when its charting time does.
urine_changes as (
    select
        source,
        stay_id,
        hour,
        'total' as measure,
        reading,
        1 as records
    from volumes
    where charted >= 0
    {% for hours in rules.urine_hours %}
    {% for hour, sign in [('hour', 1), ('cast(ceil(charted) as integer) + ' ~ hours, -1)] %}
    union all
    select
        source,
        stay_id,
        {{ hour }} as hour,
        'last_{{ hours }}' as measure,
        {{ sign }} * reading as reading,
        {{ sign }} as records
    from volumes
    where volumes.charted > volumes.hour - {{ hours }}
    {% endfor %}
    {% endfor %}
),

urine as (
    select
        source,
        stay_id,
        hour,
        {% for hours in rules.urine_hours %}
        {{ exact_sum(reading_of('last_' ~ hours)) }} as volume_{{ hours }},
        sum({{ reading_of('last_' ~ hours, 'records') }}) as records_{{ hours }},
        {% endfor %}
        {{ exact_sum(reading_of('total')) }} as volume
    from urine_changes
    group by source, stay_id, hour
),

running as (
    select
        source,
        stay_id,
        drug as measure,
        vaso_rate as reading,
        {{ each_integer('hour', 'cast(ceil(ended) as integer) - 1') }} as running_hour
    from ({{ of_each_source('study_infusions') }}) as infusions
    where drug in ({{ literals(vasopressors) }})
),

rates as (
    select
        source,
        stay_id,
        running_hour,
        {% for drug in vasopressors %}
        {{ exact_sum(reading_of(drug)) }} as {{ drug }},
        {% endfor %}
        bool_or(reading is null) as is_dose_unknown,
        bool_or(coalesce(reading > 0, true)) as is_given
    from running
    group by source, stay_id, running_hour
),

hours as (
    select
        latest.source,
        latest.stay_id,
        latest.hour,
        {% for measure in rules.measures %}
        latest.{{ measure }},
        latest.{{ measure }}_age,
        {% endfor %}
        {% set so_far = 'partition by latest.source, latest.stay_id order by latest.hour' %}
        {{ exact_sum('urine.volume', over=so_far) }} as urine_total_ml,
        {% for hours in rules.urine_hours %}
        case
            when sum(urine.records_{{ hours }}) over ({{ so_far }}) > 0
                then {{ exact_sum('urine.volume_' ~ hours, over=so_far) }}
        end as urine_{{ hours }}h_ml,
        {% endfor %}
        {{ as_flag('rates.is_given') }} as vasopressor,
        case
            when not coalesce(rates.is_dose_unknown, false)
                then {{ as_double(rounded(norepinephrine_equivalent(), 4)) }}
        end as norepinephrine_equivalent_dose
    from {{ ref('hourly_latest') }} as latest
    left join urine on latest.source = urine.source and latest.stay_id = urine.stay_id and latest.hour = urine.hour
    left join rates
        on latest.source = rates.source and latest.stay_id = rates.stay_id and latest.hour = rates.running_hour
),

-- Urine scores only once a whole day of it can have been charted.
organs as (
    select
        hours.*,
        {% for organ in sofa_organs() if organ != 'renal' %}
        points.{{ organ }} as sofa_{{ organ }},
        {% endfor %}
        greatest(points.renal, case
            when hours.hour >= {{ day }}
                then {{ band_points(urine_bands, {'urine': 'hours.urine_24h_ml'}) }}
        end) as sofa_renal
    from hours
    inner join {{ ref('hourly_organs') }} as points
        on hours.source = points.source and hours.stay_id = points.stay_id and hours.hour = points.hour
)

select
    *,
    {{ total_points(('sofa_' ~ sofa_organs() | join(' sofa_')).split()) }} as sofa
from organs
