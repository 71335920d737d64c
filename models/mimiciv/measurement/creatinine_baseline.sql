-- Baseline creatinine of each adult hospital admission, in mg/dL: measured where that is credible, and otherwise
-- estimated by MDRD (Bellomo 2004, KDIGO 2012).
with icu_entries as (
    select
        hadm_id,
        min(intime) as intime
    from {{ ref('stays') }}
    group by hadm_id
),

results as (
    select
        creatinines.*,
        icu_entries.intime
    from {{ ref('baseline_creatinines') }} as creatinines
    left join icu_entries on creatinines.hadm_id = icu_entries.hadm_id
),

-- By default every result of the admission counts.
considered as (
    select * from results
    {% if option('baseline_creatinine_from') == 'before_icu' %}
    -- Only those before the first ICU entry, if there is one.
    where coalesce(charttime < intime, true)
    {% endif %}
),

lowest as (
    select
        hadm_id,
        min(creatinine) as scr_min
    from considered
    group by hadm_id
),

adults as (
    select
        patients.hadm_id,
        patients.gender,
        patients.age,
        lowest.scr_min,
        patients.ckd,
        -- The creatinine at which the four-variable MDRD equation (Levey 2000), without its race term, gives a
        -- filtration rate of 75 mL/min/1.73 m2. It needs the patient's sex.
        power(
            {{ as_double(75) }} / 186 / power(patients.age, -0.203)
            / case patients.gender when 'F' then 0.742 when 'M' then 1 {{ quirk_unknown_values__sex() }} end,
            {{ as_double(1) }} / -1.154
        ) as mdrd_est
    from {{ ref('baseline_patients') }} as patients
    left join lowest on patients.hadm_id = lowest.hadm_id
    where patients.age >= 18
)

select
    *,
    -- The lowest value if it is normal, or high for a chronic reason. So by default, chronic kidney disease (ckd)
    -- without a result has no baseline. Nor is there one where it would depend on a disease that is unknown.
    case
        when scr_min <= 1.1 then scr_min
        {% if option('baseline_creatinine_from') == 'before_icu' %}
        when scr_min is null then mdrd_est
        {% endif %}
        when ckd = 1 then scr_min
        when ckd = 0 then mdrd_est
    end as scr_baseline
from adults
