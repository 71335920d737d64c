-- What each stay's hospital records at all. A flag is 1 if any stay of the hospital has a row, and otherwise 0.

-- Any order shows that an antibiotic would have been seen. The other tables show it only by naming one.
with antibiotic_sources as (
    select patientunitstayid from {{ ref('stg_eicu_medication') }}
    union distinct
    select stay_id as patientunitstayid from {{ ref('eicu_antibiotic_orders') }}
),

-- Likewise any care plan or treatment list would have stated ventilation.
ventilation_sources as (
    select patientunitstayid from {{ ref('eicu_ventilation_statements') }}
    union distinct
    select patientunitstayid from {{ ref('stg_eicu_careplangeneral') }}
    where cplgroup in ('Ventilation', 'Airway')
    union distinct
    select patientunitstayid from {{ ref('stg_eicu_treatment') }}
),

cultures as (
    select subject_id as patientunitstayid from {{ ref('eicu_cultures') }}
),

flags as (
    select
        stays.stay_id,
        {{ hospital_feeds(ref('stg_eicu_infusiondrug'), 'stays.stay_id') }} as hospital_charts_infusions,
        {{ hospital_feeds(ref('stg_eicu_nursecharting'), 'stays.stay_id') }} as hospital_charts_nursing,
        {{ hospital_feeds(ref('eicu_urine_entries'), 'stays.stay_id') }} as hospital_charts_urine,
        {{ hospital_feeds(ref('stg_eicu_medication'), 'stays.stay_id') }} as hospital_charts_medications,
        {{ hospital_feeds('ventilation_sources', 'stays.stay_id') }} as hospital_charts_ventilation,
        {{ hospital_feeds(ref('stg_eicu_microlab'), 'stays.stay_id') }} as hospital_reports_cultures,
        {{ hospital_feeds('antibiotic_sources', 'stays.stay_id') }} as has_antibiotics,
        {{ hospital_feeds('cultures', 'stays.stay_id') }} as has_cultures
    from {{ ref('eicu_stays') }} as stays
)

select
    stay_id,
    hospital_charts_infusions,
    hospital_charts_nursing,
    hospital_charts_urine,
    hospital_charts_medications,
    hospital_charts_ventilation,
    hospital_reports_cultures,
    {% if option('infection_evidence_needed') == 'culture' %}
    least(has_antibiotics, has_cultures) as hospital_charts_sepsis
    {% else %}
    -- By default a diagnosis is evidence enough, and every hospital records one on admission.
    has_antibiotics as hospital_charts_sepsis
    {% endif %}
from flags
