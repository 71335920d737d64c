-- PaO2/FiO2 as estimated from pulse oximetry where there is no recent arterial gas (Rice 2007). Empty unless chosen.
{% set chart = '(' ~ chart_readings('bg', options=['fio2_range']) ~ ')' %}

{{ estimated_pf_ratios(ref('vitalsign'), chart, ref('arterial_pf_ratios'), ref('ventilation')) }}
