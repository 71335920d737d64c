-- M4Bench's first-day GCS. Unlike in the concept, the earliest of equally bad assessments is taken,
-- and whatever is missing is written as normal.
with ranked as (
    select
        stays.subject_id,
        stays.hadm_id,
        stays.stay_id,
        gcs.gcs,
        gcs.gcs_motor,
        gcs.gcs_verbal,
        gcs.gcs_eyes,
        row_number() over (
            partition by stays.stay_id
            order by
                gcs.gcs asc nulls last,
                {% if option('gcs_intubated') == 'last_testable' %}
                -- A total that was carried into intubation (verbal 0) yields to an equal one that was tested.
                case when gcs.gcs_verbal = 0 then 1 else 0 end asc,
                {% endif %}
                gcs.charttime asc
        ) as place
    from {{ ref('first_days') }} as stays
    left join {{ ref('m4bench_gcs') }} as gcs
        on stays.stay_id = gcs.stay_id and gcs.charttime between stays.window_start and stays.window_end
)

select
    subject_id,
    hadm_id,
    stay_id,
    coalesce(gcs, 15) as gcs_min,
    coalesce(gcs_motor, 6) as gcs_motor,
    coalesce(gcs_verbal, 5) as gcs_verbal,
    coalesce(gcs_eyes, 4) as gcs_eyes
from ranked
where place = 1
