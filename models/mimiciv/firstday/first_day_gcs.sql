-- The first day's assessment with the lowest Glasgow Coma Scale total (Teasdale 1974); of equally low ones, the latest.
-- The components are those of that one assessment. A stay without any has a row of NULLs.
with ranked as (
    select
        stays.subject_id,
        stays.stay_id,
        gcs.gcs,
        gcs.gcs_motor,
        gcs.gcs_verbal,
        gcs.gcs_eyes,
        gcs.gcs_unable,
        row_number() over (
            partition by stays.stay_id
            order by
                gcs.gcs asc nulls last,
                {% if option('gcs_intubated') == 'last_testable' %}
                -- The default, under which `gcs` gives an intubated patient (verbal 0) the last total that could be
                -- tested. Such a total yields to an equal one that was tested.
                case when gcs.gcs_verbal = 0 then 1 else 0 end asc,
                {% endif %}
                gcs.charttime desc
        ) as place
    from {{ ref('first_days') }} as stays
    left join {{ ref('gcs') }} as gcs
        on stays.stay_id = gcs.stay_id and gcs.charttime between stays.window_start and stays.window_end
)

select
    subject_id,
    stay_id,
    gcs as gcs_min,
    gcs_motor,
    gcs_verbal,
    gcs_eyes,
    gcs_unable
from ranked
where place = 1
