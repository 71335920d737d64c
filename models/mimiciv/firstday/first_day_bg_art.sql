-- Extremes of the first day's arterial blood gases.
with arterial as (
    {{ arterial_gases(ref('bg')) }}
)

{{ first_day_gas_summary('arterial') }}
