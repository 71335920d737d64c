-- Extremes of the first day's blood gases, from specimens of any kind.
{{ first_day_gas_summary(ref('bg')) }}
