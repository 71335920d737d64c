-- SOFA for every ICU hour, and its rolling 24-hour total (Vincent 1996). The bands are in macros/clinical/sofa.sql.
with evidence as (
    select
        *,
        {{ hour_ending('charttime') }} as endtime
    from {{ ref('sofa_evidence') }}
),

-- The worst value of each quantity in the hour, but the best urine.
measured as (
    select
        stay_id,
        endtime,
        {{ pivot('min', ['unventilated_pf_ratio', 'ventilated_pf_ratio', 'platelets', 'mean_pressure', 'gcs']) }},
        min(case when measure in ('unventilated_pf_ratio', 'ventilated_pf_ratio') then reading end) as pf_ratio,
        {{ pivot('max', sofa_rules().drugs + ['bilirubin', 'creatinine', 'urine']) }}
    from evidence
    group by stay_id, endtime
),

scored as (
    select
        *,  -- noqa: RF02
        {{ sofa_organ_scores() }}
    from {{ ref('icustay_hourly') }}
    left join measured using (stay_id, endtime)
),

-- The hours before entry feed the rolling scores, and are then left out.
rolling as (
    select
        *,
        {{ sofa_rolling_scores('stay_id') }}
    from scored
)

select
    stay_id,
    hr,
    {{ add_hours('endtime', -1) }} as starttime,
    endtime,
    unventilated_pf_ratio as pao2fio2ratio_novent,
    ventilated_pf_ratio as pao2fio2ratio_vent,
    epinephrine as rate_epinephrine,
    norepinephrine as rate_norepinephrine,
    dopamine as rate_dopamine,
    dobutamine as rate_dobutamine,
    mean_pressure as meanbp_min,
    gcs as gcs_min,
    urine as uo_24hr,
    bilirubin as bilirubin_max,
    creatinine as creatinine_max,
    platelets as platelet_min,
    {{ sofa_organs() | join(', ') }},
    {{ sofa_organs() | join('_24hours, ') }}_24hours,
    {{ sofa_organs() | join('_24hours + ') }}_24hours as sofa_24hours
from rolling
where hr >= 0
