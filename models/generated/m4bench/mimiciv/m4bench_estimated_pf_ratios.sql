-- Written by `make generate` from models/mimiciv/score/steps/estimated_pf_ratios.sql. Edit that, not this.
-- PaO2/FiO2 as estimated from pulse oximetry where there is no recent arterial gas (Rice 2007). Empty unless chosen.
{% set chart = '(' ~ chart_readings('bg', options=['fio2_range']) ~ ')' %}

{{ estimated_pf_ratios(ref('m4bench_vitalsign'), chart, ref('m4bench_arterial_pf_ratios'), ref('m4bench_ventilation')) }}
