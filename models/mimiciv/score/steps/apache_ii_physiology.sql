-- The extremes of each quantity that APACHE II scores, over its first day.
{% set gradient_from = apache_ii_rules().gradient_from_fio2 %}
{% set inspired = as_compared('coalesce(fio2, fio2_chartevents, 0)') %}

with arterial as (
    {{ arterial_gases(ref('bg')) }}
),

gases as (
    select
        subject_id,
        charttime,
        ph,
        case when {{ inspired }} >= {{ gradient_from }} then aado2_calc end as gradient,
        case when {{ inspired }} < {{ gradient_from }} then po2 end as pao2
    from arterial
),

assessments as (
    {{ assessed_gcs() }}
),

vitals as (
    {{ apache_ii_extremes(ref('vitalsign'), 'stay_id', ['temperature', 'mbp', 'heart_rate', 'resp_rate']) }}
),

blood_gas as (
    {{ apache_ii_extremes('gases', 'subject_id', ['gradient', 'pao2', 'ph']) }}
),

serum as (
    {{ apache_ii_extremes(ref('chemistry'), 'subject_id', ['bicarbonate', 'sodium', 'potassium', 'creatinine']) }}
),

blood_count as (
    {{ apache_ii_extremes(ref('complete_blood_count'), 'subject_id', ['hematocrit', 'wbc']) }}
),

coma_scale as (
    {{ apache_ii_extremes('assessments', 'stay_id', ['gcs']) }}
),

kidney as (
    {{ apache_ii_extremes(ref('kdigo_stages'), 'stay_id', ['aki_stage']) }}
)

select *  -- noqa: RF02
from vitals
inner join blood_gas using (stay_id)
inner join serum using (stay_id)
inner join blood_count using (stay_id)
inner join coma_scale using (stay_id)
inner join kidney using (stay_id)
