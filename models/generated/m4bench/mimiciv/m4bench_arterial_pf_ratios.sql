-- Written by `make generate` from models/mimiciv/score/steps/arterial_pf_ratios.sql. Edit that, not this.
-- Each arterial PaO2/FiO2 of a patient, once for each of their stays, and whether that stay had them ventilated then.
with arterial as (
    {{ arterial_gases(ref('m4bench_bg')) }}
)

select distinct
    stays.stay_id,
    arterial.charttime,
    arterial.pao2fio2ratio,
    {{ is_ventilated_at(ref('m4bench_ventilation'), 'stays.stay_id', 'arterial.charttime') }} as is_ventilated
from {{ ref('stg_icustays') }} as stays
inner join arterial on stays.subject_id = arterial.subject_id
where arterial.pao2fio2ratio is not null
