-- What SOFA-2's brain scores on each day that has data: the lowest GCS as before sedation, and treated delirium.

-- Sedation lasts from just after the start of a run of sedatives, however short, to 2 hours (by default) after its end.
with sedation as (
    select distinct
        stay_id,
        run_start,
        run_end + {{ option('sofa2_sedation_washout_hours') }} * interval '1' hour as sedated_until
    from {{ ref('infusion_runs') }}
    where run_of = 'sedatives'
),

-- The drugs for an intubation come before the infusion is charted. So an assessment that a tube makes untestable also
-- counts as sedated in the 2 hours up to a run's start. One without a motor response is ignored.
assessments as (
    select
        charted.stay_id,
        charted.charttime,
        charted.is_untestable,
        count(sedation.stay_id) > 0 as is_sedated
    from {{ ref('gcs_assessments') }} as charted
    left join sedation
        on
            charted.stay_id = sedation.stay_id
            and charted.charttime <= sedation.sedated_until
            and (
                charted.charttime > sedation.run_start
                or (charted.is_untestable and charted.charttime >= sedation.run_start - interval '2' hour)
            )
    where charted.motor is not null
    group by charted.stay_id, charted.charttime, charted.is_untestable
),

-- One under sedation stands for the stay's latest testable one without, however old. With none, the day is assessed
-- but has no GCS.
traced as (
    select
        stay_id,
        charttime,
        case
            when not is_sedated then charttime
            else max(case when not is_sedated and not is_untestable then charttime end) over in_order
        end as unsedated_at
    from assessments
    window in_order as (partition by stay_id order by charttime)
),

-- The motor response counts only in an assessment that has no total. Both are rounded to 4 decimals.
assessed as (
    select
        days.stay_id,
        days.icu_day,
        min({{ as_compared('unsedated.total') }}) as gcs_total,
        min({{ as_compared('unsedated.motor') }}) filter (where unsedated.total is null) as gcs_motor,
        true as is_assessed
    from traced
    inner join {{ ref('sofa2_days') }} as days
        on
            traced.stay_id = days.stay_id
            and days.calendar_day = {{ day_of('traced.charttime') }}
            and traced.charttime between days.counts_from and days.endtime
    left join {{ ref('gcs_assessments') }} as unsedated
        on traced.stay_id = unsedated.stay_id and traced.unsedated_at = unsedated.charttime
    group by days.stay_id, days.icu_day
),

dexmedetomidine as (
    select
        *,
        {{ each_day('starttime', 'endtime') }} as calendar_day
    from {{ ref('infusion_rows') }}
    where drug = 'dexmedetomidine'
),

-- The prescribed names that hold a fragment that the seed drug_names lists for delirium.
delirium_drugs as (
    {{ drugs_named_for('delirium') }}
),

-- A dose of haloperidol counts at its start. An infusion of dexmedetomidine, or a prescription of the admission, counts
-- on each day that it overlaps for some time.
drug_days as (
    select
        days.stay_id,
        days.icu_day,
        days.endtime
    from {{ ref('stg_inputevents') }} as inputs
    inner join {{ ref('input_items') }} as items on inputs.itemid = items.itemid
    inner join {{ ref('sofa2_days') }} as days
        on
            inputs.stay_id = days.stay_id
            and days.calendar_day = {{ day_of('inputs.starttime') }}
            and inputs.starttime between days.counts_from and days.endtime
    where items.concept = 'haloperidol' and inputs.amount > 0
    union distinct
    select
        days.stay_id,
        days.icu_day,
        days.endtime
    from dexmedetomidine as infusions
    inner join {{ ref('sofa2_days') }} as days
        on
            infusions.stay_id = days.stay_id and infusions.calendar_day = days.calendar_day
            and infusions.starttime < days.endtime and infusions.endtime > days.starttime
    union distinct
    select
        days.stay_id,
        days.icu_day,
        days.endtime
    from {{ ref('stg_prescriptions') }} as orders
    inner join delirium_drugs on orders.drug = delirium_drugs.drug
    inner join {{ ref('icu_days') }} as days
        on orders.hadm_id = days.hadm_id and orders.starttime < days.endtime and orders.stoptime > days.starttime
    where orders.stoptime > orders.starttime
),

-- The chart's rows of the items that the seed chart_items lists for SOFA-2, each with its `measure`.
chart as (
    {{ chart_readings('sofa2') }}
),

screens as (
    select
        stay_id,
        min(charttime) as first_positive
    from chart
    where measure = 'delirium_screen' and value = 'Positive'
    group by stay_id
),

treated as (
    select
        drug_days.stay_id,
        drug_days.icu_day,
        true as has_treated_delirium
    from drug_days
    left join screens on drug_days.stay_id = screens.stay_id
    {% if option('sofa2_delirium_needs_screen') == 'true' %}
    -- By default, a drug counts only from the day of the stay's first positive screen.
    where screens.first_positive <= drug_days.endtime
    {% endif %}
)

select
    coalesce(assessed.stay_id, treated.stay_id) as stay_id,
    coalesce(assessed.icu_day, treated.icu_day) as icu_day,
    assessed.gcs_total,
    assessed.gcs_motor,
    coalesce(assessed.is_assessed, false) as is_assessed,
    coalesce(treated.has_treated_delirium, false) as has_treated_delirium
from assessed
full outer join treated on assessed.stay_id = treated.stay_id and assessed.icu_day = treated.icu_day
