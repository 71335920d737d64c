-- Extremes of the first day's arterial blood gases.
with arterial as (
    {{ arterial_gases() }}
)

{{ first_day_gas_summary('arterial') }}
