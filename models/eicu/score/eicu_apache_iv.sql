-- APACHE IV's scores and predictions (Zimmerman 2006), as they were recorded. Nothing is computed again, and a stay
-- without a result in the chosen version takes none from the other.
with results as (
    select
        patientunitstayid,
        apacheversion,
        max(value) filter (where measure = 'apachescore') as apache_score,
        max(value) filter (where measure = 'acutephysiologyscore') as acute_physiology_score,
        max(value) filter (where measure = 'predictedicumortality') as predicted_icu_mortality,
        max(value) filter (where measure = 'predictedhospitalmortality') as predicted_hospital_mortality,
        max(value) filter (where measure = 'predictediculos') as predicted_icu_days,
        max(value) filter (where measure = 'predictedhospitallos') as predicted_hospital_days,
        max(value) filter (where measure = 'predventdays') as predicted_ventilation_days
    from {{ ref('eicu_apache_results') }}
    group by patientunitstayid, apacheversion
)

select
    stays.patientunitstayid,
    results.apacheversion as apache_version,
    cast({{ rounded('results.apache_score', 0) }} as integer) as apache_score,
    cast({{ rounded('results.acute_physiology_score', 0) }} as integer) as acute_physiology_score,
    results.predicted_icu_mortality,
    results.predicted_hospital_mortality,
    results.predicted_icu_days,
    results.predicted_hospital_days,
    results.predicted_ventilation_days
from {{ ref('stg_eicu_patient') }} as stays
left join results on stays.patientunitstayid = results.patientunitstayid
