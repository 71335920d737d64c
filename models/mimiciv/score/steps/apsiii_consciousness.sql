-- The GCS assessment that APS III scores: the first day's lowest total among those that it has points for.
with assessments as (
    select
        stays.stay_id,
        gcs.charttime,
        gcs.gcs,
        gcs.gcs_eyes,
        gcs.gcs_verbal,
        gcs.gcs_motor,
        gcs.gcs_unable,
        gcs.charttime >= stays.window_start as is_in_first_day,
        -- Knaus gives no points for closed eyes beside good speech, or beside some speech and a good motor response.
        (gcs.gcs_eyes > 1 or gcs.gcs_verbal <= 1 or (gcs.gcs_verbal <= 3 and gcs.gcs_motor <= 4)) as has_points
    from {{ ref('first_days') }} as stays
    inner join {{ ref('gcs') }} as gcs on stays.stay_id = gcs.stay_id and stays.window_end >= gcs.charttime
    inner join {{ ref('first_day_gcs') }} as lowest on stays.stay_id = lowest.stay_id
    where
        gcs.gcs is not null
        {% if option('gcs_intubated') == 'last_testable' %}
        -- The default: an intubated assessment (verbal 0) is not scored, but lets an earlier day's stand in.
        and gcs.gcs_verbal <> 0
        and (gcs.charttime >= stays.window_start or lowest.gcs_verbal = 0)
        {% else %}
        and gcs.charttime >= stays.window_start
        {% endif %}
),

-- Of equal totals the latest counts. If the first day has no assessment, the last one before it does.
ranked as (
    select
        *,
        row_number() over (
            partition by stay_id
            order by case when is_in_first_day and has_points then gcs end asc nulls last, charttime desc
        ) as place
    from assessments
)

select
    stay_id,
    gcs_eyes,
    gcs_verbal,
    gcs_motor,
    gcs_unable
from ranked
where place = 1
