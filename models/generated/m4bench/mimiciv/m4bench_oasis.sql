-- Written by `make generate` from models/mimiciv/score/oasis.sql. Edit that, not this.
-- The Oxford Acute Severity of Illness Score of each stay's first day (Johnson 2013), with the value behind each
-- component. A component without data is NULL, and adds nothing to the total. A stay without a charted episode is
-- unventilated. Vital signs and GCS are of the first-day tables, and so include the hours before ICU entry.
with ventilated as (
    -- An invasive episode overlaps or touches the time from ICU entry to the end of the first day.
    select distinct stays.stay_id
    from {{ ref('first_days') }} as stays
    inner join {{ ref('m4bench_invasive_ventilation') }} as episodes
        on
            stays.stay_id = episodes.stay_id
            and stays.intime <= episodes.endtime
            and stays.window_end >= episodes.starttime
),

inputs as (
    select
        stays.subject_id,
        stays.hadm_id,
        stays.stay_id,
        age.age,
        -- Minutes from hospital admission to ICU entry, with the seconds of each dropped. It can be negative.
        {{ boundaries('minute', 'admissions.admittime', 'stays.intime') }} as preiculos,
        gcs.gcs_min as gcs,
        vitals.heart_rate_min,
        vitals.heart_rate_max,
        vitals.mbp_min,
        vitals.mbp_max,
        vitals.resp_rate_min,
        vitals.resp_rate_max,
        vitals.temperature_min,
        vitals.temperature_max,
        urine.urineoutput,
        case when ventilated.stay_id is null then 0 else 1 end as mechvent,
        -- A planned admission that came under a surgical or orthopaedic service before the first day ended.
        -- Without a type, or if it is planned and without a service, that is unknown.
        case
            when {{ quirk_planned_surgery('kinds.is_planned') }} and kinds.surgical_from < stays.window_end then 1
            when
                kinds.admission_type is not null
                and {{ quirk_unknown_values__admission('(kinds.has_service or not kinds.is_planned)') }}
                then 0
        end as electivesurgery
    from {{ ref('first_days') }} as stays
    left join {{ ref('stg_admissions') }} as admissions on stays.hadm_id = admissions.hadm_id
    left join {{ ref('admission_kinds') }} as kinds on stays.hadm_id = kinds.hadm_id
    left join {{ ref('m4bench_age') }} as age on stays.hadm_id = age.hadm_id
    left join {{ ref('m4bench_first_day_gcs') }} as gcs on stays.stay_id = gcs.stay_id
    left join {{ ref('m4bench_first_day_vitalsign') }} as vitals on stays.stay_id = vitals.stay_id
    left join {{ ref('m4bench_first_day_urine_pace') }} as urine on stays.stay_id = urine.stay_id
    left join ventilated on stays.stay_id = ventilated.stay_id
),

-- The first band that is met counts, even where a later one would give more.
scored as (
    select
        *,
        -- Years at hospital admission. Only a peer's gap between 89 and 90 reaches the last line.
        case
            when age < 24 then 0
            when age <= 53 then 3
            when age <= 77 then 6
            when {{ quirk_band_gaps__oasis('age < 90') }} then 9
            when age >= 90 then 7
            when age is not null then 0
        end as age_score,
        -- Minutes before the ICU. The limits are 0.17, 4.95, 24 and 311.8 hours.
        case
            when preiculos < 10.2 then 5
            when preiculos < 297 then 3
            when preiculos < 1440 then 0
            when preiculos < 18708 then 2
            when preiculos >= 18708 then 1
        end as preiculos_score,
        -- The lowest total.
        case
            when gcs <= 7 then 10
            when gcs between 8 and 13 then 4
            when gcs = 14 then 3
            when gcs is not null then 0
        end as gcs_score,
        -- per minute
        case
            when heart_rate_max > 125 then 6
            when heart_rate_min < 33 then 4
            when heart_rate_max between 107 and 125 then 3
            when {{ quirk_band_gaps__oasis('heart_rate_max >= 89') }} then 1
            when heart_rate_min is not null or heart_rate_max is not null then 0
        end as heart_rate_score,
        -- Mean arterial pressure in mmHg.
        case
            when mbp_min < 20.65 then 4
            when mbp_min < 51 or mbp_max > 143.44 then 3
            when mbp_min < 61.33 then 2
            when mbp_min is not null or mbp_max is not null then 0
        end as mbp_score,
        -- per minute
        case
            when resp_rate_min < 6 then 10
            when resp_rate_max > 44 then 9
            when resp_rate_max > 30 then 6
            when resp_rate_max > 22 or resp_rate_min < 13 then 1
            when resp_rate_min is not null or resp_rate_max is not null then 0
        end as resp_rate_score,
        -- degrees Celsius
        case
            when temperature_max > 39.88 then 6
            when temperature_min between 33.22 and 35.93 or temperature_max between 33.22 and 35.93 then 4
            when temperature_min < 33.22 then 3
            when temperature_min <= 36.39 or temperature_max between 36.89 and 39.88 then 2
            when temperature_min is not null or temperature_max is not null then 0
        end as temp_score,
        -- mL a day, scaled up for a short stay.
        case
            when urineoutput < 671.09 then 10
            when {{ quirk_band_gaps__oasis('urineoutput < 1427') }} then 5
            when urineoutput between 1427 and 2544.14 then 1
            when urineoutput > 6896.8 then 8
            when urineoutput is not null then 0
        end as urineoutput_score,
        case when mechvent = 1 then 9 when mechvent is not null then 0 end as mechvent_score,
        -- The points go to those who did not have elective surgery.
        case when electivesurgery = 0 then 6 when electivesurgery is not null then 0 end as electivesurgery_score
    from inputs
),

totals as (
    select
        *,
        coalesce(age_score, 0)
        + coalesce(preiculos_score, 0)
        + coalesce(gcs_score, 0)
        + coalesce(heart_rate_score, 0)
        + coalesce(mbp_score, 0)
        + coalesce(resp_rate_score, 0)
        + coalesce(temp_score, 0)
        + coalesce(urineoutput_score, 0)
        + coalesce(mechvent_score, 0)
        + coalesce(electivesurgery_score, 0) as oasis
    from scored
),

predicted as (
    select
        *,
        -- Hospital mortality: the logistic function of these log odds.
        {{ probability('-6.1746 + 0.1275 * oasis') }} as oasis_prob
    from totals
)

-- A vital sign is reported as the extreme that earned its points or, without points, as the middle of its range.
select
    subject_id,
    hadm_id,
    stay_id,
    oasis,
    oasis_prob,
    age,
    age_score,
    preiculos,
    preiculos_score,
    gcs,
    gcs_score,
    case
        when heart_rate_score = 4 then heart_rate_min
        when heart_rate_score > 0 then heart_rate_max
        else {{ as_double('heart_rate_min + heart_rate_max') }} / 2
    end as heartrate,
    heart_rate_score,
    case
        when mbp_score = 3 and mbp_min >= 51 then mbp_max
        when mbp_score > 0 then mbp_min
        else {{ as_double('mbp_min + mbp_max') }} / 2
    end as meanbp,
    mbp_score,
    case
        when resp_rate_score = 10 or (resp_rate_score = 1 and resp_rate_max <= 22) then resp_rate_min
        when resp_rate_score > 0 then resp_rate_max
        else {{ as_double('resp_rate_min + resp_rate_max') }} / 2
    end as resprate,
    resp_rate_score,
    case
        when temp_score = 6 then temperature_max
        when temp_score = 4 and temperature_min < 33.22 then temperature_max
        when temp_score = 2 and temperature_min > 36.39 then temperature_max
        when temp_score > 0 then temperature_min
        else {{ as_double('temperature_min + temperature_max') }} / 2
    end as temp,
    temp_score,
    urineoutput,
    urineoutput_score,
    mechvent,
    mechvent_score,
    electivesurgery,
    electivesurgery_score
from predicted
