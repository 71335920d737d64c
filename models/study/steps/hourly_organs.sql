-- At each hour, each SOFA organ's worst points among the measurements and infusions of the last 24 hours that had been
-- recorded. Urine is added by `hourly`. A drug of unknown dose earns its lowest points.
{% set organs, levels = sofa_organs(), [4, 3, 2, 1, 0] %}
{% set named = {
    'pf_ratio': 'pao2fio2ratio', 'ventilated_pf_ratio': 'ventilated_pf_ratio', 'platelets': 'platelets',
    'bilirubin': 'bilirubin', 'mean_pressure': 'mbp', 'gcs': 'gcs', 'creatinine': 'creatinine',
} %}

with clock as (
    {{ study_clock() }}
),

evidence as (
    select
        source,
        stay_id,
        hour,
        charted as seen_until,
        measure,
        reading
    from ({{ of_each_source('study_readings') }}) as readings
    where measure in ({{ literals(named.values()) }})
    union all
    select
        source,
        stay_id,
        hour,
        ended as seen_until,
        drug as measure,
        coalesce(vaso_rate, {{ least_dose() }}) as reading
    from ({{ of_each_source('study_infusions') }}) as infusions
),

quantities as (
    select
        *,
        {% for quantity in named | list + sofa_rules().drugs %}
        {{ reading_of(named.get(quantity, quantity)) }} as {{ quantity }},
        {% endfor %}
        {{ as_double('null') }} as urine
    from evidence
),

scored as (
    select
        *,
        {{ sofa_organ_scores() }}
    from quantities
),

-- For each organ and level, the last time at which the rows recorded in this hour show it.
news as (
    select
        source,
        stay_id,
        {% for organ in organs %}
        {% for level in levels %}
        max(case when {{ organ }} = {{ level }} then seen_until end) as {{ organ }}_{{ level }},
        {% endfor %}
        {% endfor %}
        hour
    from scored
    group by source, stay_id, hour
)

select
    clock.source,
    clock.stay_id,
    {% for organ in organs %}
    case
        {% for level in levels %}
        when max(news.{{ organ }}_{{ level }}) over so_far > clock.hour - {{ sofa_rules().rolling_hours }}
            then {{ level }}
        {% endfor %}
    end as {{ organ }},
    {% endfor %}
    clock.hour
from clock
left join news on clock.source = news.source and clock.stay_id = news.stay_id and clock.hour = news.hour
window so_far as (partition by clock.source, clock.stay_id order by clock.hour)
