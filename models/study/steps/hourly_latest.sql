-- At each hour, the most recently charted value of each measure among those recorded so far, and its age in hours.
-- A value is carried forward however old it is.
with bedside_and_laboratory as (
    {{ of_each_source('study_readings') }}
),

readings as (
    select * from bedside_and_laboratory
    where measure <> 'urine'
    union all
    select
        source,
        stay_id,
        'invasive_ventilation' as measure,
        charted,
        recorded,
        hour,
        invasive_ventilation as reading
    from {{ ref('recorded_ventilation') }}
    union all
    select
        source,
        stay_id,
        'pao2fio2ratio' as measure,
        charted,
        recorded,
        hour,
        pao2fio2ratio as reading
    from {{ ref('recorded_pf_ratios') }}
    where replaced_at is null
),

-- Of the readings that become known at one hour, the last charted wins, and then the last recorded.
ranked as (
    select
        *,
        coalesce(lead(hour) over as_known > hour, true) as wins_hour,
        max(charted) over as_known as newest_so_far
    from readings
    window as_known as (partition by source, stay_id, measure order by hour, charted, recorded)
),

-- A result that arrives after a more recent one is never the latest.
news as (
    select
        source,
        stay_id,
        hour,
        max(case when measure = 'heart_rate' then reading end) as heart_rate,
        max(case when measure = 'heart_rate' then charted end) as heart_rate_charted,
        max(case when measure = 'sbp' then reading end) as sbp,
        max(case when measure = 'sbp' then charted end) as sbp_charted,
        max(case when measure = 'dbp' then reading end) as dbp,
        max(case when measure = 'dbp' then charted end) as dbp_charted,
        max(case when measure = 'mbp' then reading end) as mbp,
        max(case when measure = 'mbp' then charted end) as mbp_charted,
        max(case when measure = 'resp_rate' then reading end) as resp_rate,
        max(case when measure = 'resp_rate' then charted end) as resp_rate_charted,
        max(case when measure = 'temperature' then reading end) as temperature,
        max(case when measure = 'temperature' then charted end) as temperature_charted,
        max(case when measure = 'spo2' then reading end) as spo2,
        max(case when measure = 'spo2' then charted end) as spo2_charted,
        max(case when measure = 'gcs' then reading end) as gcs,
        max(case when measure = 'gcs' then charted end) as gcs_charted,
        max(case when measure = 'weight' then reading end) as weight,
        max(case when measure = 'weight' then charted end) as weight_charted,
        max(case when measure = 'invasive_ventilation' then reading end) as invasive_ventilation,
        max(case when measure = 'invasive_ventilation' then charted end) as invasive_ventilation_charted,
        max(case when measure = 'pao2fio2ratio' then reading end) as pao2fio2ratio,
        max(case when measure = 'pao2fio2ratio' then charted end) as pao2fio2ratio_charted,
        max(case when measure = 'lactate' then reading end) as lactate,
        max(case when measure = 'lactate' then charted end) as lactate_charted,
        max(case when measure = 'creatinine' then reading end) as creatinine,
        max(case when measure = 'creatinine' then charted end) as creatinine_charted,
        max(case when measure = 'bun' then reading end) as bun,
        max(case when measure = 'bun' then charted end) as bun_charted,
        max(case when measure = 'sodium' then reading end) as sodium,
        max(case when measure = 'sodium' then charted end) as sodium_charted,
        max(case when measure = 'potassium' then reading end) as potassium,
        max(case when measure = 'potassium' then charted end) as potassium_charted,
        max(case when measure = 'bicarbonate' then reading end) as bicarbonate,
        max(case when measure = 'bicarbonate' then charted end) as bicarbonate_charted,
        max(case when measure = 'glucose' then reading end) as glucose,
        max(case when measure = 'glucose' then charted end) as glucose_charted,
        max(case when measure = 'bilirubin' then reading end) as bilirubin,
        max(case when measure = 'bilirubin' then charted end) as bilirubin_charted,
        max(case when measure = 'platelets' then reading end) as platelets,
        max(case when measure = 'platelets' then charted end) as platelets_charted,
        max(case when measure = 'wbc' then reading end) as wbc,
        max(case when measure = 'wbc' then charted end) as wbc_charted,
        max(case when measure = 'hemoglobin' then reading end) as hemoglobin,
        max(case when measure = 'hemoglobin' then charted end) as hemoglobin_charted,
        max(case when measure = 'inr' then reading end) as inr,
        max(case when measure = 'inr' then charted end) as inr_charted
    from ranked
    where wins_hour and charted = newest_so_far
    group by source, stay_id, hour
),

-- A ratio that was later corrected or rejected shows only until then, so it cannot be carried forward with the rest.
passing_hours as (
    select
        *,
        {{ each_integer('hour', 'replaced_at - 1') }} as shown_at
    from {{ ref('recorded_pf_ratios') }}
    where replaced_at is not null
),

passing_ratios as (
    select distinct
        source,
        stay_id,
        cast(shown_at as integer) as hour,
        first_value(pao2fio2ratio) over newest_first as passing_ratio,
        first_value(charted) over newest_first as passing_charted
    from passing_hours
    window newest_first as (partition by source, stay_id, shown_at order by charted desc)
),

hours as (
    select *  -- noqa: RF02
    from {{ ref('study_clock') }}
    left join news using (source, stay_id, hour)
    left join passing_ratios using (source, stay_id, hour)
)

select
    source,
    stay_id,
    hour,
    {{ latest_known('heart_rate', 'hour_end', 'source, stay_id') }} as heart_rate,
    hour - max(heart_rate_charted) over so_far as heart_rate_age,
    {{ latest_known('sbp', 'hour_end', 'source, stay_id') }} as sbp,
    hour - max(sbp_charted) over so_far as sbp_age,
    {{ latest_known('dbp', 'hour_end', 'source, stay_id') }} as dbp,
    hour - max(dbp_charted) over so_far as dbp_age,
    {{ latest_known('mbp', 'hour_end', 'source, stay_id') }} as mbp,
    hour - max(mbp_charted) over so_far as mbp_age,
    {{ latest_known('resp_rate', 'hour_end', 'source, stay_id') }} as resp_rate,
    hour - max(resp_rate_charted) over so_far as resp_rate_age,
    {{ latest_known('temperature', 'hour_end', 'source, stay_id') }} as temperature,
    hour - max(temperature_charted) over so_far as temperature_age,
    {{ latest_known('spo2', 'hour_end', 'source, stay_id') }} as spo2,
    hour - max(spo2_charted) over so_far as spo2_age,
    {{ latest_known('gcs', 'hour_end', 'source, stay_id') }} as gcs,
    hour - max(gcs_charted) over so_far as gcs_age,
    {{ latest_known('weight', 'hour_end', 'source, stay_id') }} as weight,
    hour - max(weight_charted) over so_far as weight_age,
    {{ latest_known('invasive_ventilation', 'hour_end', 'source, stay_id') }} as invasive_ventilation,
    hour - max(invasive_ventilation_charted) over so_far as invasive_ventilation_age,
    case
        when passing_charted = greatest(passing_charted, max(pao2fio2ratio_charted) over so_far) then passing_ratio
        else {{ latest_known('pao2fio2ratio', 'hour_end', 'source, stay_id') }}
    end as pao2fio2ratio,
    hour - greatest(passing_charted, max(pao2fio2ratio_charted) over so_far) as pao2fio2ratio_age,
    {{ latest_known('lactate', 'hour_end', 'source, stay_id') }} as lactate,
    hour - max(lactate_charted) over so_far as lactate_age,
    {{ latest_known('creatinine', 'hour_end', 'source, stay_id') }} as creatinine,
    hour - max(creatinine_charted) over so_far as creatinine_age,
    {{ latest_known('bun', 'hour_end', 'source, stay_id') }} as bun,
    hour - max(bun_charted) over so_far as bun_age,
    {{ latest_known('sodium', 'hour_end', 'source, stay_id') }} as sodium,
    hour - max(sodium_charted) over so_far as sodium_age,
    {{ latest_known('potassium', 'hour_end', 'source, stay_id') }} as potassium,
    hour - max(potassium_charted) over so_far as potassium_age,
    {{ latest_known('bicarbonate', 'hour_end', 'source, stay_id') }} as bicarbonate,
    hour - max(bicarbonate_charted) over so_far as bicarbonate_age,
    {{ latest_known('glucose', 'hour_end', 'source, stay_id') }} as glucose,
    hour - max(glucose_charted) over so_far as glucose_age,
    {{ latest_known('bilirubin', 'hour_end', 'source, stay_id') }} as bilirubin,
    hour - max(bilirubin_charted) over so_far as bilirubin_age,
    {{ latest_known('platelets', 'hour_end', 'source, stay_id') }} as platelets,
    hour - max(platelets_charted) over so_far as platelets_age,
    {{ latest_known('wbc', 'hour_end', 'source, stay_id') }} as wbc,
    hour - max(wbc_charted) over so_far as wbc_age,
    {{ latest_known('hemoglobin', 'hour_end', 'source, stay_id') }} as hemoglobin,
    hour - max(hemoglobin_charted) over so_far as hemoglobin_age,
    {{ latest_known('inr', 'hour_end', 'source, stay_id') }} as inr,
    hour - max(inr_charted) over so_far as inr_age
from hours
window so_far as (partition by source, stay_id order by hour_end)
