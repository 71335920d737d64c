-- OASIS of each stay's first day (Johnson 2013), from the averaged rows of pivoted_vital. The day is from minute 0
-- to minute 1440, both included. A component without data is NULL and adds nothing to the total.
with vitals as (
    select
        patientunitstayid,
        min(heartrate) as heart_rate_min,
        max(heartrate) as heart_rate_max,
        min(ibp_mean) as ibp_mean_min,
        max(ibp_mean) as ibp_mean_max,
        min(nibp_mean) as nibp_mean_min,
        max(nibp_mean) as nibp_mean_max,
        min(respiratoryrate) as resp_rate_min,
        max(respiratoryrate) as resp_rate_max,
        min(temperature) as temperature_min,
        max(temperature) as temperature_max
    from {{ ref('eicu_pivoted_vital') }}
    where chartoffset between {{ quirk_score_rules__minute_0(0) }} and 1440
    group by patientunitstayid
),

inputs as (
    select
        others.*,
        vitals.ibp_mean_min,
        vitals.ibp_mean_max,
        vitals.nibp_mean_min,
        vitals.nibp_mean_max,
        -- Copied by `make generate` from eicu_oasis, step inputs: heart_rate_min, heart_rate_max, mbp_min, mbp_max.
        -- The nurses' extremes, of the invasive and the cuff pressures together, or else APACHE's worst value.
        coalesce(vitals.heart_rate_min, others.apache_heart_rate) as heart_rate_min,
        coalesce(vitals.heart_rate_max, others.apache_heart_rate) as heart_rate_max,
        coalesce(least(vitals.ibp_mean_min, vitals.nibp_mean_min), others.apache_mbp) as mbp_min,
        coalesce(greatest(vitals.ibp_mean_max, vitals.nibp_mean_max), others.apache_mbp) as mbp_max,
        -- End of the copy.
        -- Copied by `make generate` from eicu_oasis, step inputs: resp_rate_min, resp_rate_max.
        coalesce(vitals.resp_rate_min, others.apache_resp_rate) as resp_rate_min,
        coalesce(vitals.resp_rate_max, others.apache_resp_rate) as resp_rate_max,
        -- End of the copy.
        -- Copied by `make generate` from eicu_oasis, step inputs: temperature_min, temperature_max.
        coalesce(vitals.temperature_min, others.apache_temperature) as temperature_min,
        coalesce(vitals.temperature_max, others.apache_temperature) as temperature_max,
        -- End of the copy.
        {{ quirk_score_rules__oasis_gcs('others.lowest_gcs', first='examined_gcs', second='nursing_gcs') }} as gcs,
        {{ quirk_part_day_urine__oasis('others.daily_urine', charted='positive_urine') }} as urineoutput
    from {{ ref('eicu_oasis_inputs') }} as others
    left join vitals using (patientunitstayid)
),

-- The first band that is met counts.
scored as (
    select
        *,
        -- Copied by `make generate` from eicu_oasis, step scored: preiculos_score, gcs_score, urineoutput_score.
        -- Minutes before the unit.
        case
            when preiculos <= 10 then 5
            when preiculos <= 296 then 3
            when preiculos <= 1440 then 0
            when preiculos <= 18708 then 2
            when preiculos > 18708 then 1
        end as preiculos_score,
        -- The lowest total.
        case
            when gcs < 8 then 10
            when gcs between 8 and 13 then 4
            when gcs = 14 then 3
            when gcs = 15 then 0
        end as gcs_score,
        -- mL a day
        case
            when urineoutput < 671 then 10
            when {{ quirk_band_gaps__eicu_urine('urineoutput < 1427') }} then 5
            when {{ quirk_band_gaps__eicu_urine('urineoutput < 2544') }} then 1
            when {{ quirk_band_gaps__eicu_urine('urineoutput <= 6896') }} then 0
            when urineoutput > 6896 then 8
        end as urineoutput_score,
        -- End of the copy.
        {{ quirk_oasis_vital_signs__bands() }}
        -- Copied by `make generate` from oasis, step scored: age_score, heart_rate_score, mbp_score.
        -- Years at hospital admission. Only a peer's gap between 89 and 90 reaches the last line.
        case
            when age < 24 then 0
            when age <= 53 then 3
            when age <= 77 then 6
            when {{ quirk_band_gaps__oasis('age < 90') }} then 9
            when age >= 90 then 7
            when age is not null then 0
        end as age_score,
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
        -- End of the copy.
        -- Copied by `make generate` from oasis, step scored: resp_rate_score, temp_score.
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
        -- End of the copy.
        -- Copied by `make generate` from oasis, step scored: mechvent_score, electivesurgery_score.
        case when mechvent = 1 then 9 when mechvent is not null then 0 end as mechvent_score,
        -- The points go to those who did not have elective surgery.
        case when electivesurgery = 0 then 6 when electivesurgery is not null then 0 end as electivesurgery_score
        -- End of the copy.
    from inputs
),

components as (
    select
        patientunitstayid,
        preiculos_score,
        {{ quirk_band_gaps__eicu_age('age_score') }} as age_score,
        gcs_score,
        {{ quirk_oasis_vital_signs('heart_rate_score') }} as heart_rate_score,
        {{ quirk_oasis_vital_signs('mbp_score') }} as mbp_score,
        {{ quirk_oasis_vital_signs('resp_rate_score') }} as resp_rate_score,
        {{ quirk_oasis_vital_signs('temp_score') }} as temp_score,
        urineoutput_score,
        mechvent_score,
        electivesurgery_score
    from scored
),

totals as (
    select
        *,
        -- Copied by `make generate` from oasis, step totals: oasis.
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
        -- End of the copy.
    from components
),

predicted as (
    select
        *,
        -- Copied by `make generate` from oasis, step predicted: oasis_prob.
        -- Hospital mortality: the logistic function of these log odds.
        {{ probability('-6.1746 + 0.1275 * oasis') }} as oasis_prob
        -- End of the copy.
    from totals
)

select
    patientunitstayid,
    preiculos_score as pre_icu_los_oasis,
    age_score as age_oasis,
    gcs_score as gcs_oasis,
    heart_rate_score as heartrate_oasis,
    mbp_score as map_oasis,
    resp_rate_score as respiratoryrate_oasis,
    temp_score as temperature_oasis,
    urineoutput_score as urineoutput_oasis,
    mechvent_score as vent_oasis,
    electivesurgery_score as electivesurgery_oasis,
    oasis,
    oasis_prob
from predicted
