-- Written by `make generate` from models/mimiciv/sepsis/sepsis3.sql. Edit that, not this.
-- The first Sepsis-3 event of each ICU stay: suspected infection with organ dysfunction around it (Singer 2016, with
-- the window of Seymour 2016). A stay without one has no row.
with suspicions as (
    -- A stay is judged on the antibiotic orders that start in it,
    select
        subject_id,
        stay_id,
        ab_id,
        antibiotic_time,
        culture_time,
        suspected_infection_time
    from {{ ref('clif_common_infection_onsets') }}
    where stay_id is not null
    union all
    -- and on those of the same hospital admission that start before ICU entry, even in an earlier stay, and still run
    -- at entry. One without a known stop is taken to.
    select
        earlier.subject_id,
        stays.stay_id,
        earlier.ab_id,
        earlier.antibiotic_time,
        earlier.culture_time,
        earlier.suspected_infection_time
    from {{ ref('clif_common_infection_onsets') }} as earlier
    inner join {{ ref('clif_stays') }} as stays
        on
            earlier.hadm_id = stays.hadm_id
            and earlier.antibiotic_time < stays.intime
            and coalesce(earlier.antibiotic_stop > stays.intime, true)
    {{ quirk_antibiotics_before_icu() }}
),

-- By default, from 48 hours before the suspicion to 24 hours after it.
windows as (
    select
        *,
        suspected_infection_time - {{ option('sepsis_hours_before') }} * interval '1' hour as window_start,
        suspected_infection_time + {{ option('sepsis_hours_after') }} * interval '1' hour as window_end
    from suspicions
    where suspected_infection_time is not null
),

-- A window has a row for each calendar day that it touches, only to make the join fast.
window_days as (
    select
        *,
        {{ each_day('window_start', 'window_end') }} as calendar_day
    from windows
),

-- Each hour of the stay that ends in the window, both ends included, with its SOFA over the 24 hours up to then.
window_hours as (
    select
        window_days.*,
        sofa.endtime as sofa_time,
        sofa.sofa_24hours as sofa_score,
        {% if option('sepsis_organ_dysfunction') == 'sofa_of_2' %}
        -- The default: no organ is taken to have failed before.
        0 as baseline_sofa,
        {% else %}
        -- The lowest so far in this window.
        min(sofa.sofa_24hours) over (
            partition by window_days.stay_id, window_days.ab_id order by sofa.endtime
        ) as baseline_sofa,
        {% endif %}
        sofa.respiration_24hours as respiration,
        sofa.coagulation_24hours as coagulation,
        sofa.liver_24hours as liver,
        sofa.cardiovascular_24hours as cardiovascular,
        sofa.cns_24hours as cns,
        sofa.renal_24hours as renal
    from window_days
    inner join {{ ref('clif_common_sofa') }} as sofa
        on
            window_days.stay_id = sofa.stay_id
            and window_days.calendar_day = {{ day_of('sofa.endtime') }}
            and sofa.endtime between window_days.window_start and window_days.window_end
),

-- Of the hours with organ dysfunction, the earliest suspicion's first is the event.
events as (
    select
        *,
        row_number() over (
            partition by stay_id
            order by suspected_infection_time, antibiotic_time, culture_time nulls last, sofa_time, ab_id
        ) as nth
    from window_hours
    where sofa_score - baseline_sofa >= 2
),

first_events as (
    select
        subject_id,
        stay_id,
        antibiotic_time,
        culture_time,
        suspected_infection_time,
        sofa_time,
        sofa_score,
        respiration,
        coagulation,
        liver,
        cardiovascular,
        cns,
        renal
    from events
    where nth = 1
)

select
    *,
    true as sepsis3
from first_events
