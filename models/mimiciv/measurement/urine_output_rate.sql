-- Urine volume and mL/kg/h over the trailing 6, 12 and 24 hours. The windows are in macros/clinical/urine.sql.
{{ urine_output_rates(ref('urine_collections'), counting='clock', via=9) }}
