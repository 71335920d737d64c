-- Each valid SpO2 and FiO2, in percent. Empty unless PaO2/FiO2 is to be estimated from them.
select
    stay_id,
    charttime,
    measure,
    reading
from {{ ref('clif_oxygenation_readings') }}
{% if option('respiration_without_gas') == 'spo2_ratio' %}
where measure in ('spo2', 'fio2')
{% else %}
where false
{% endif %}
