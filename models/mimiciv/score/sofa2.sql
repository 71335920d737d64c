-- SOFA-2 for each day from ICU entry (Ranzani 2025). Four organs have helper models of their own, and the bands are in
-- macros/clinical/sofa2.sql. An organ without data keeps its last score, or is assumed normal.
{% set bands, organs = sofa2_bands(), sofa2_rules().organs %}

with days as (
    {{ icu_periods('day') }}
),

evidence as (
    {% for organ in ['brain', 'respiratory', 'cardiovascular', 'kidney'] %}
    select
        stay_id,
        icu_day,
        '{{ organ }}' as measure,
        points as reading
    from {{ ref('sofa2_' ~ organ) }}
    union all
    {% endfor %}
    select
        stay_id,
        icu_day,
        'liver' as measure,
        {{ compared_points(bands.liver) }} as reading
    from ({{ sofa2_results(ref('enzyme'), ['bilirubin_total']) }}) as results
    union all
    select
        stay_id,
        icu_day,
        'hemostasis' as measure,
        {{ compared_points(bands.hemostasis) }} as reading
    from ({{ sofa2_results(ref('complete_blood_count'), ['platelet']) }}) as results
),

measured as (
    select
        stay_id,
        icu_day,
        {{ pivot('max', organs) }}
    from evidence
    group by stay_id, icu_day
),

carried as (
    select
        {% for organ in organs %}
        measured.{{ organ }} as {{ organ }}_today,
        case
            when {{ option_is('sofa2_missing', 'zero') }} then measured.{{ organ }}
            else cast({{ latest_known('measured.' ~ organ, 'days.endtime', within='days.stay_id') }} as integer)
        end as {{ organ }},
        {% endfor %}
        days.*
    from days
    left join measured on days.stay_id = measured.stay_id and days.icu_day = measured.icu_day
)

select
    subject_id,
    hadm_id,
    stay_id,
    icu_day,
    starttime,
    endtime,
    {{ total_points(organs) }} as sofa2,
    {{ zero_filled(organs) }},
    {{ sofa2_sources() }}
from carried
