-- How many rows have each category that is not known.
with of_patients as (
    {{ unknown_categories('patient', ref('stg_clif_patient'), 'sex_category', owner='patient_id') }}
    union all
    {{ unknown_categories('patient', ref('stg_clif_patient'), 'race_category', owner='patient_id') }}
    union all
    {{ unknown_categories('patient', ref('stg_clif_patient'), 'ethnicity_category', owner='patient_id') }}
),

of_admissions as (
    {{ unknown_categories('hospitalization', ref('stg_clif_hospitalization'), 'admission_type_category') }}
    union all
    {{ unknown_categories('hospitalization', ref('stg_clif_hospitalization'), 'discharge_category') }}
    union all
    {{ unknown_categories('adt', ref('stg_clif_adt'), 'location_category') }}
    union all
    {{ unknown_categories('adt', ref('stg_clif_adt'), 'location_type') }}
    union all
    {{ unknown_categories('vitals', ref('stg_clif_vitals'), 'vital_category') }}
    union all
    {{ unknown_categories('labs', ref('stg_clif_labs'), 'lab_category') }}
    union all
    {{ unknown_categories('patient_assessments', ref('stg_clif_patient_assessments'), 'assessment_category') }}
    union all
    {{ unknown_categories('respiratory_support', ref('stg_clif_respiratory_support'), 'device_category') }}
    union all
    {{ unknown_categories('respiratory_support', ref('stg_clif_respiratory_support'), 'mode_category') }}
    union all
    {{ unknown_categories(
        'medication_admin_continuous', ref('stg_clif_medication_admin_continuous'), 'med_category'
    ) }}
    union all
    {{ unknown_categories(
        'medication_admin_continuous', ref('stg_clif_medication_admin_continuous'), 'med_route_category'
    ) }}
    union all
    {{ unknown_categories(
        'medication_admin_continuous', ref('stg_clif_medication_admin_continuous'), 'mar_action_category'
    ) }}
    union all
    {{ unknown_categories(
        'medication_admin_intermittent', ref('stg_clif_medication_admin_intermittent'), 'med_route_category'
    ) }}
    union all
    {{ unknown_categories(
        'medication_admin_intermittent', ref('stg_clif_medication_admin_intermittent'), 'mar_action_category'
    ) }}
    union all
    {{ unknown_categories('microbiology_culture', ref('stg_clif_microbiology_culture'), 'fluid_category') }}
    union all
    {{ unknown_categories('microbiology_culture', ref('stg_clif_microbiology_culture'), 'method_category') }}
    union all
    {{ unknown_categories('crrt_therapy', ref('stg_clif_crrt_therapy'), 'crrt_mode_category') }}
    union all
    {{ unknown_categories('hospital_diagnosis', ref('stg_clif_hospital_diagnosis'), 'diagnosis_code_format') }}
),

owned as (
    select * from of_patients
    union all
    select
        found.source_table,
        found.category_column,
        found.category,
        admissions.subject_id as owner_id,
        found.charted_rows
    from of_admissions as found
    left join {{ ref('clif_admissions') }} as admissions on found.owner_id = admissions.hadm_id
)

-- A cell can hold any text, such as a name. Only one that more than 10 patients share is shown.
select
    source_table,
    category_column || ': ' || case when count(distinct owner_id) > 10 then category else '(rare values)' end as label,
    sum(charted_rows) as charted_rows
from owned
group by source_table, category_column, category
