-- Written by `make generate` from models/mimiciv/inputs/arterial_pf_ratios.sql. Edit that, not this.
-- Each arterial PaO2/FiO2 of a patient in mmHg, once for each of their stays, whatever its admission.
select distinct
    stays.stay_id,
    bg.charttime,
    bg.pao2fio2ratio
from {{ ref('stg_icustays') }} as stays
inner join {{ ref('m4bench_bg') }} as bg on stays.subject_id = bg.subject_id
where bg.specimen = 'ART.' and bg.pao2fio2ratio is not null
