-- Charted intake and output in mL in each hour from ICU entry. No standard is published, so the rules are this
-- project's. An hour includes its end, only the first includes its start, and the last is cut at ICU exit.

-- What falls before ICU entry or after exit is dropped.
with entries as (
    select
        charted.*,
        -- By default dialysis counts as output, and the totals from theatre and other places are not in the balance.
        case
            when charted.measure in ('crystalloid', 'colloid', 'blood', 'parenteral', 'enteral', 'medication')
                then 'intake'
            when charted.measure in ('urine', 'gastrointestinal', 'drain') then 'output'
            {% if option('fluid_include_dialysis') == 'true' %}
            when charted.measure = 'dialysis' then 'output'
            {% endif %}
            {% if option('fluid_include_non_icu') == 'true' %}
            when charted.measure = 'non_icu_in' then 'intake'
            when charted.measure = 'non_icu_out' then 'output'
            {% endif %}
        end as direction,
        cast(greatest(ceil({{ elapsed('hour', 'stays.intime', 'charted.starttime') }}), 1) as integer) as first_hour,
        cast(
            greatest(ceil({{ elapsed('hour', 'stays.intime', 'least(charted.endtime, stays.outtime)') }}), 1) as integer
        ) as last_hour
    from {{ ref('fluid_entries') }} as charted
    inner join {{ ref('stg_icustays') }} as stays
        on charted.stay_id = stays.stay_id and charted.endtime >= stays.intime and charted.starttime <= stays.outtime
),

placed as (
    select
        *,
        {{ each_integer('first_hour', 'last_hour') }} as icu_hour
    from entries
),

-- Every hour has a row, even with nothing charted.
overlapping as (
    select
        clock.*,
        placed.measure,
        placed.direction,
        placed.is_irrigation,
        placed.volume,
        greatest(placed.starttime, clock.starttime) as overlap_start,
        least(placed.endtime, clock.endtime) as overlap_end,
        {{ elapsed('second', 'placed.starttime', 'placed.endtime') }} as entry_seconds
    from {{ ref('icu_hours') }} as clock
    left join placed on clock.stay_id = placed.stay_id and clock.icu_hour = placed.icu_hour
),

-- An infusion is spread evenly over its length, and any other entry falls wholly at its time.
shares as (
    select
        *,
        case
            when entry_seconds = 0 then volume
            else volume * {{ elapsed('second', 'overlap_start', 'overlap_end') }} / entry_seconds
        end as ml
    from overlapping
),

-- A volume is 0 when nothing is charted.
totals as (
    select
        subject_id,
        hadm_id,
        stay_id,
        icu_hour,
        starttime,
        endtime,
        coalesce({{ exact_sum("case when measure = 'crystalloid' then ml end") }}, 0) as crystalloid_ml,
        coalesce({{ exact_sum("case when measure = 'colloid' then ml end") }}, 0) as colloid_ml,
        coalesce({{ exact_sum("case when measure = 'blood' then ml end") }}, 0) as blood_ml,
        coalesce({{ exact_sum("case when measure = 'parenteral' then ml end") }}, 0) as parenteral_ml,
        coalesce({{ exact_sum("case when measure = 'enteral' then ml end") }}, 0) as enteral_ml,
        coalesce({{ exact_sum("case when measure = 'medication' then ml end") }}, 0) as medication_ml,
        coalesce({{ exact_sum("case when measure = 'non_icu_in' then ml end") }}, 0) as non_icu_in_ml,
        coalesce({{ exact_sum("case when measure = 'urine' then ml end") }}, 0) as urine_ml,
        coalesce({{ exact_sum("case when measure = 'gastrointestinal' then ml end") }}, 0) as gastrointestinal_ml,
        coalesce({{ exact_sum("case when measure = 'drain' then ml end") }}, 0) as drain_ml,
        coalesce({{ exact_sum("case when measure = 'dialysis' then ml end") }}, 0) as dialysis_ml,
        coalesce({{ exact_sum("case when measure = 'non_icu_out' then ml end") }}, 0) as non_icu_out_ml,
        coalesce({{ exact_sum("case when direction = 'intake' then ml end") }}, 0) as intake_ml,
        coalesce({{ exact_sum("case when direction = 'output' then ml end") }}, 0) as output_ml,
        max(case when is_irrigation then 1 else 0 end) as irrigation,
        cast(count(*) filter (where measure = 'rejected') as integer) as rejected_rows
    from shares
    group by subject_id, hadm_id, stay_id, icu_hour, starttime, endtime
)

select
    subject_id,
    hadm_id,
    stay_id,
    icu_hour,
    starttime,
    endtime,
    {{ elapsed('hour', 'starttime', 'endtime') }} as hours,
    crystalloid_ml,
    colloid_ml,
    blood_ml,
    parenteral_ml,
    enteral_ml,
    medication_ml,
    non_icu_in_ml,
    urine_ml,
    gastrointestinal_ml,
    drain_ml,
    dialysis_ml,
    non_icu_out_ml,
    intake_ml,
    output_ml,
    intake_ml - output_ml as balance_ml,
    {{ exact_sum('intake_ml - output_ml', over='partition by stay_id order by icu_hour') }} as cumulative_balance_ml,
    irrigation,
    rejected_rows
from totals
