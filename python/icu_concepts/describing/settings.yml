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
  to_last_hour: a stay's hours ran to the first whole hour at or after its last heart rate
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
culture_pairing:
  culture_first: an antibiotic was paired with the earliest culture before it, or else the earliest after it
  nearest: an antibiotic was paired with the culture nearest in time
antibiotic_antifungals:
  "true": antifungals counted as antibiotics
  "false": antifungals did not count as antibiotics
sepsis_organ_dysfunction:
  sofa_of_2: organ dysfunction was a SOFA of 2 or more
  rise_of_2: organ dysfunction was a rise in SOFA of 2 or more from its lowest value so far in the window
sepsis_hours_before: organ dysfunction counted from {} before the suspicion of infection
sepsis_hours_after: organ dysfunction counted until {} after the suspicion of infection
gcs_intubated:
  normal: intubated patients were given a GCS of 15
  last_testable: intubated patients kept the last GCS that could be tested
  verbal_1: intubated patients were given a verbal GCS score of 1
  missing: the GCS of intubated patients was treated as missing
respiration_without_gas:
  no_score: SOFA's respiration was not scored without an arterial gas
  spo2_ratio: without an arterial gas, SOFA's respiration was estimated from SpO2/FiO2
baseline_creatinine_from:
  whole_admission: baseline creatinine was drawn from the whole admission
  before_icu: baseline creatinine was drawn only from results before ICU entry, or else estimated by MDRD
oliguria:
  window_mean: oliguria was judged on the mean rate over the window
  every_hour: oliguria required every collection in the window to lie below the limit
nee_formula:
  goradia: norepinephrine equivalents used the factors of Goradia et al. (2021)
  kotani: norepinephrine equivalents used the factors of Kotani et al. (2023)
alternate_items:
  left_out: measurements and drugs charted under alternative item ids or labels were left out
  read: measurements and drugs charted under alternative item ids or labels were included
angiotensin_ii:
  left_out: angiotensin II did not count as a vasopressor
  counted: angiotensin II counted as a vasopressor
overlapping_infusions:
  separate: overlapping orders of one drug stayed separate
  summed: overlapping orders of one drug were summed
implausible_values:
  believed: implausible doses and measurements were kept
  rejected: implausible doses and measurements were rejected
zero_rate:
  running: an infusion at a rate of 0 counted as running
  stopped: an infusion at a rate of 0 counted as stopped
sofa_infusions:
  sampled: SOFA saw an infusion only on the hour or, for the first day, at its start
  whenever_running: SOFA counted an infusion whenever it ran, however briefly
threshold_arithmetic:
  binary: values were compared with thresholds in binary floating point
  decimal: values were compared with thresholds as the decimals that were measured or set
band_gaps:
  open: values between two scoring bands earned no points
  closed: gaps between scoring bands were closed
lods_urea_threshold:
  from_7.5: LODS gave a renal point from a urea nitrogen of 7.5 mg/dL
  from_17: LODS gave a renal point from a urea nitrogen of 17 mg/dL
lods_renal_inputs:
  all: the renal score of LODS needed urea nitrogen, creatinine and urine output
  any: the renal score of LODS used whichever of its inputs were measured
score_gas_window:
  whole_stay: blood gases of the whole stay were scored
  first_day: only blood gases of the first day were scored
apsiii_oxygenation:
  best_of_some: APS III scored the best PaO2 among some of the arterial gases
  worst_of_all: APS III scored the worst oxygenation among all arterial gases
apsiii_ventilation_waiver:
  below_14: under ventilation, respiratory rates below 14 earned no APS III points
  from_6_to_12: under ventilation, respiratory rates of 6 to 12 earned no APS III points
apsiii_uncoded_admission:
  ruled_out: an admission without diagnosis codes could not have acute renal failure in APS III
  possible: an admission without diagnosis codes could have acute renal failure in APS III
ventilation_ranking:
  airway_first: in classing ventilation, a tracheostomy outranked a ventilator mode, and a mode outranked a mask
  support_first: in classing ventilation, a ventilator mode outranked a tracheostomy, and a mask outranked a mode
lone_items:
  dropped: an observation was dropped without its usual companion, such as an oxygen device without a flow
  kept: an observation was kept without its usual companion, such as an oxygen device without a flow
labs_without_admission:
  dropped: laboratory results without an admission id, as from the emergency department, were dropped
  matched: laboratory results without an admission id, as from the emergency department, were matched by patient and time
urine_windows:
  loose: urine windows followed the clock and could outlast their nominal length
  exact: urine windows held exactly the last 6, 12 and 24 hours
sparse_urine:
  unscored: urine charted after a long gap was not scored
  scored: urine charted after a long gap was scored over the time that it covered
negative_urine:
  kept: bladder irrigant was subtracted when it went in, so that volumes could be negative
  netted: bladder irrigant was subtracted from the volume that came back, so that none was negative
aki_dialysis:
  continuous: of the forms of dialysis, only continuous therapy was stage 3 kidney injury
  any_acute: any dialysis in a patient not on chronic dialysis was stage 3 kidney injury
other_stays:
  included: values from a patient's other ICU stays could count
  excluded: values from a patient's other ICU stays did not count
simultaneous_culture:
  unpaired: a culture at the very time of an antibiotic was not paired with it
  paired: a culture at the very time of an antibiotic was paired with it
unnamed_culture:
  ignored: a culture without a specimen name was ignored
  counted: a culture without a specimen name counted
screening_cultures:
  counted: screening swabs and serology counted as cultures
  excluded: screening swabs and serology did not count as cultures
drug_lists:
  original: drugs were recognised by the community's lists
  updated: the drug lists were extended, and only systemic orders counted as antibiotics
antibiotics_before_icu:
  ignored: an antibiotic begun before ICU entry could not make a stay septic
  counted: an antibiotic begun in the same admission before ICU entry could make a stay septic
planned_surgery:
  elective_only: only elective admissions counted as planned
  same_day_too: same-day surgical admissions counted as planned, as did elective ones
diagnosis_codes:
  text_order: ranges of diagnosis codes were matched in text order
  icd10cm: ranges of diagnosis codes were matched by number, with Charlson's lists adapted to ICD-10-CM
reversed_intervals:
  kept: intervals that end before they start were kept
  dropped: intervals that end before they start were dropped
gas_ratios:
  any_specimen: PaO2/FiO2 and the alveolar-arterial gradient were calculated for any specimen
  arterial: PaO2/FiO2 and the alveolar-arterial gradient were calculated for arterial blood only
fio2_range:
  by_source: the valid range of FiO2 depended on its source
  uniform: FiO2 had one valid range in all sources
true_zeros:
  dropped: white-cell and band counts of 0 were dropped
  kept: white-cell and band counts of 0 were kept
code_status_entries:
  all: every detail of a code status order counted as a status
  recognised: only recognised code statuses of new or changed orders counted
dialysis_catheter:
  counted: a dialysis catheter counted as dialysis, and overrode what was charted under it
  ignored: a dialysis catheter alone did not count as dialysis
oasis_vital_signs:
  first_band: on eICU, OASIS scored a vital sign by the first band that it met
  worse_extreme: on eICU, OASIS scored a vital sign by the worse of its minimum and maximum
no_artificial_airway:
  ventilated: on eICU, the airway type "No Artificial Airway" counted as ventilation
  unventilated: on eICU, the airway type "No Artificial Airway" did not count as ventilation
apache_sentinel:
  value: an APACHE entry of -1 was read as a value
  missing: an APACHE entry of -1 was read as missing
resistance_ceiling:
  up_to_1000: vascular resistances up to 1,000 were kept
  up_to_10000: vascular resistances up to 10,000 were kept
infusion_gap_minutes: a run of infusions continued over a pause of up to {}
infusion_min_minutes: a run of infusions was sustained once it spanned {}
gcs_untestable:
  skip: in qSOFA and APACHE II, the GCS of an intubated patient was not scored
  verbal_1: in qSOFA and APACHE II, an intubated patient had a verbal score of 1
  normal: in qSOFA and APACHE II, an intubated patient had a GCS of 15
fluid_include_non_icu:
  "false": totals entered from theatre and other places were left out of the fluid balance
  "true": totals entered from theatre and other places counted in the fluid balance
fluid_include_dialysis:
  "true": fluid removed by dialysis counted as output
  "false": fluid removed by dialysis did not count as output
fluid_max_row_ml: a charted fluid volume of more than {} mL was rejected
shock_lactate_threshold: septic shock required a lactate above {} mmol/L
shock_lactate_lookback_hours: the lactate could be drawn up to {} before vasopressors started
shock_hours_before: septic shock counted from {} before the suspicion of infection
shock_hours_after: the time allowed for septic shock after the suspicion of infection was {}
elixhauser_hierarchy:
  "true": of two related Elixhauser conditions, only the more severe was counted and weighted
  "false": both of two related Elixhauser conditions were counted and weighted
elixhauser_exclude_primary:
  "false": the admission's first diagnosis could be an Elixhauser condition
  "true": the admission's first diagnosis could not be an Elixhauser condition
qsofa_gcs_max: a GCS of at most {} was altered mentation in qSOFA
qsofa_vital_carry_hours: qSOFA carried a respiratory rate or pressure forward for up to {}
qsofa_gcs_carry_hours: qSOFA carried a GCS forward for up to {}
apache_lookback_hours: APACHE II took values from {} before ICU entry
apache_renal_failure:
  oliguria: acute renal failure in APACHE II required a high creatinine with oliguria
  kdigo: acute renal failure in APACHE II required a high creatinine with a KDIGO stage of 1 or more
  never: APACHE II's creatinine points were never doubled for acute renal failure
sofa2_missing:
  carry: an organ without data kept the previous day's SOFA-2 score
  zero: an organ without data scored 0 in SOFA-2
sofa2_lookback_hours: SOFA-2's first day took laboratory results from {} before ICU entry
sofa2_sedation_washout_hours: a patient counted as sedated until {} after a sedative infusion
sofa2_delirium_needs_screen:
  "true": a delirium drug scored in SOFA-2 only with a positive delirium assessment
  "false": a delirium drug scored in SOFA-2 without a positive delirium assessment
sofa2_spo2_fallback:
  "true": SOFA-2 scored SpO2/FiO2 on a day without a PaO2/FiO2
  "false": SOFA-2 did not score SpO2/FiO2
sofa2_dialysis_hold_hours: intermittent dialysis counted in SOFA-2 for {}
sofa2_dialysis_criteria:
  or: SOFA-2's criteria for dialysis required a high creatinine or oliguria, with hyperkalaemia or acidosis
  and: SOFA-2's criteria for dialysis required a high creatinine and oliguria, with hyperkalaemia or acidosis
  "off": meeting the criteria for dialysis without receiving it did not score in SOFA-2
vfd_source:
  both: invasive ventilation was taken from both procedure records and charted episodes
  procedure: invasive ventilation was taken from procedure records alone
  charted: invasive ventilation was taken from charted episodes alone
vfd_gap_hours: a liberation from the ventilator had to last {}
vfd_counting:
  last: ventilator-free days were counted from the last liberation
  sum: free days between periods of ventilation also counted as ventilator-free
vfd_discharged_ventilated:
  zero: a patient who left hospital still ventilated had no ventilator-free days
  liberated: a patient who left hospital still ventilated counted as liberated then
outcome_index:
  icu: days to death were counted from ICU entry
  hospital: days to death were counted from hospital admission
icu_death_grace_hours: a death counted as in the ICU until {} after leaving it
readmission_unplanned_only:
  "false": planned admissions counted as hospital readmissions
  "true": elective and same-day surgical admissions did not count as hospital readmissions
