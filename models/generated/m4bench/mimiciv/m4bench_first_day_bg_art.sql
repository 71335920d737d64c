-- Written by `make generate` from models/mimiciv/firstday/first_day_bg_art.sql. Edit that, not this.
-- Extremes of the first day's arterial blood gases.
with arterial as (
    {{ arterial_gases(ref('m4bench_bg')) }}
)

{{ first_day_gas_summary('arterial') }}
