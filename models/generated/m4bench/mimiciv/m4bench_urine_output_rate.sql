-- Written by `make generate` from models/mimiciv/measurement/urine_output_rate.sql. Edit that, not this.
-- Urine volume and mL/kg/h over the trailing 6, 12 and 24 hours. The windows are in macros/clinical/urine.sql.
{{ urine_output_rates(ref('m4bench_urine_collections'), counting='clock', via=9) }}
