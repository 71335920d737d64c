# Each value of an option as a clause for a methods section, and for docs/differences.md. A number stands at {}.
# An option or value that is missing here is described from the option's `meaning`.
culture_before_hours: a culture could precede the antibiotic by up to {}
culture_after_hours: a culture could follow the antibiotic by up to {}
infection_evidence_needed:
  culture: on eICU an antibiotic suggested infection only together with a culture
  culture_or_diagnosis: on eICU an antibiotic suggested infection together with a culture or a diagnosis of infection
  nothing: on eICU an antibiotic alone suggested infection
age_precision:
  calendar_years: age was counted in calendar years
  fractional: age kept its fraction of a year
weight_range:
  below_1500_kg: body weights above 0 and below 1,500 kg were accepted
  any_positive: any positive body weight was accepted
weight_precision:
  grams: body weight was rounded to the gram
  as_charted: body weight was not rounded
temperature_rounding:
  direct: temperature was rounded directly to 2 decimals
  via_3_decimals: temperature was rounded to 3 decimals and then to 2
stay_hour_count:
  clock: a stay's hours were counted as clock hours passed
  elapsed: a stay's hours were counted as elapsed time, rounded up
oxygen_device_order:
  last_recorded: of oxygen devices charted together, the last recorded came first
  alphabetical: oxygen devices charted together were taken in alphabetical order
noninvasive_mask_position:
  any_device: a BiPAP or CPAP mask showed non-invasive ventilation wherever it stood among the devices
  first_device: a BiPAP or CPAP mask showed non-invasive ventilation only as the first device
ventilation_gap_count:
  clock: the gap that ends a ventilation episode was measured in clock hours passed
  elapsed: the gap that ends a ventilation episode was measured in elapsed time
aki_high_creatinine_needs:
  acute_rise: a creatinine of 4 mg/dL or more was stage 3 after a rise of 0.3 mg/dL
  low_baseline: a creatinine of 4 mg/dL or more was stage 3 after a 48-hour low of at most 3.7 mg/dL
aki_urine_rate_precision:
  4_decimals: urine rates were staged at 4 decimals
  3_decimals: urine rates were staged at 3 decimals
