# Each option in the words of a paper: what it is `about`, and a clause for each value, or for a `number` or `zone` at {}.
# A clause must be true of every table that depends on the option. `eicu` and `clif` hold those that read otherwise there.
# An option or value that is missing here is described from the option's `meaning`. docs/differences.md quotes these.
culture_before_hours:
  about: the window for a culture before an antibiotic
  number: a culture could precede the antibiotic by up to {}
culture_after_hours:
  about: the window for a culture after an antibiotic
  number: a culture could follow the antibiotic by up to {}
infection_evidence_needed:
  about: the evidence needed to suspect infection
  culture: an antibiotic suggested infection only together with a culture
  culture_or_diagnosis: an antibiotic suggested infection together with a culture or a diagnosis of infection
  nothing: an antibiotic alone suggested infection
age_precision:
  about: the precision of age
  calendar_years: age was counted in calendar years
  fractional: age kept its fraction of a year
weight_range:
  about: the valid range of body weight
  below_1500_kg: body weights of 1,500 kg or more were invalid
  any_positive: any positive body weight was valid, ahead of any check of plausibility
weight_precision:
  about: the rounding of body weight
  grams: body weight was rounded to the gram
  as_charted: body weight was not rounded
temperature_rounding:
  about: the rounding of temperature
  direct: temperature was rounded directly to 2 decimals
  via_3_decimals: temperature was rounded to 3 decimals and then to 2
stay_hour_count:
  about: the counting of a stay's hours
  clock: a stay's hours were counted as clock hours passed
  elapsed: a stay's hours were counted as elapsed time, rounded up
  to_last_hour: a stay's hours ran to the first whole hour at or after its last heart rate
  eicu:
    clock: a stay's hours ran to the last whole hour from admission
    to_last_hour: a stay's hours ran to the first whole hour from admission at or after discharge
oxygen_device_order:
  about: the order of oxygen devices
  last_recorded: of oxygen devices charted together, the last recorded came first
  alphabetical: oxygen devices charted together were taken in alphabetical order
noninvasive_mask_position:
  about: the recognition of ventilation masks
  any_device: a BiPAP or CPAP mask showed non-invasive ventilation wherever it stood among the devices
  first_device: a BiPAP or CPAP mask showed non-invasive ventilation only as the first device
ventilation_gap_count:
  about: the measurement of gaps in ventilation
  clock: the gap that ends a ventilation episode was measured in clock hours passed
  elapsed: the gap that ends a ventilation episode was measured in elapsed time
  eicu:
    clock: the gap that ends a ventilation episode was measured in whole hours from admission
aki_high_creatinine_needs:
  about: the staging of a high creatinine
  acute_rise: a creatinine of 4 mg/dL or more was stage 3 after a rise of 0.3 mg/dL
  low_baseline: a creatinine of 4 mg/dL or more was stage 3 after a 48-hour low of at most 3.7 mg/dL
aki_urine_rate_precision:
  about: the precision of urine rates
  4_decimals: urine rates were staged at 4 decimals
  3_decimals: urine rates were staged at 3 decimals
culture_pairing:
  about: the pairing of antibiotics with cultures
  culture_first: an antibiotic was paired with the earliest culture before it, or else the earliest after it
  nearest: an antibiotic was paired with the culture nearest in time
antibiotic_antifungals:
  about: the handling of antifungals
  "true": antifungals counted as antibiotics
  "false": antifungals did not count as antibiotics
sepsis_organ_dysfunction:
  about: the criterion for organ dysfunction
  sofa_of_2: organ dysfunction was a SOFA score of 2 or more
  rise_of_2: organ dysfunction was a rise in SOFA of 2 or more from its lowest value so far in the window
sepsis_hours_before:
  about: the start of the window for organ dysfunction
  number: organ dysfunction counted from {} before the suspicion of infection
sepsis_hours_after:
  about: the end of the window for organ dysfunction
  number: organ dysfunction counted until {} after the suspicion of infection
gcs_intubated:
  about: the GCS of intubated patients
  normal: intubated patients were given a GCS of 15
  last_testable: intubated patients kept the last GCS that could be tested
  verbal_1: intubated patients were given a verbal GCS score of 1
  missing: the GCS of intubated patients was treated as missing
respiration_without_gas:
  about: the scoring of respiration without an arterial gas
  no_score: the respiratory component of SOFA was not scored without an arterial gas
  spo2_ratio: without an arterial gas, the respiratory component of SOFA was estimated from SpO2/FiO2
baseline_creatinine_from:
  about: the source of the baseline creatinine
  whole_admission: results from the whole admission were eligible for the baseline
  before_icu: results from ICU entry on were not eligible for the baseline, which was estimated if no other was left
  eicu:
    whole_admission: all results filed under the stay were eligible for the baseline
oliguria:
  about: the criterion for oliguria
  window_mean: oliguria was judged on the mean rate over the window
  every_hour: oliguria required every collection in the window to lie below the limit
nee_formula:
  about: the formula for norepinephrine equivalents
  goradia: norepinephrine equivalents used the factors of Goradia et al. (2021)
  kotani: norepinephrine equivalents used the factors of Kotani et al. (2023)
alternate_items:
  about: the use of alternative chart items
  left_out: drugs, measurements and signs of ventilation were read only under the items that mimic-code reads
  read: >-
    drugs, measurements and signs of ventilation were also read under items that mimic-code lacks, such as theatre
    urine, whole-blood creatinine and extubations
  eicu:
    left_out: haemodynamic readings, and the urine output that OASIS uses, were read only under eicu-code's labels
    read: haemodynamic readings, and the urine output that OASIS uses, were also read under labels that eicu-code lacks
angiotensin_ii:
  about: the handling of angiotensin II
  left_out: angiotensin II was left out of the vasoactive doses
  counted: angiotensin II was included in the vasoactive doses
overlapping_infusions:
  about: the handling of overlapping infusions
  separate: overlapping orders of one drug stayed separate
  summed: overlapping orders of one drug were summed
implausible_values:
  about: the handling of implausible values
  believed: the optional checks for implausible doses and measurements were not applied
  rejected: >-
    implausible doses and measurements were rejected, as was an arterial gas that the pulse oximeter showed to be
    venous, and a drug at a rejected dose counted as running at an unknown one
zero_rate:
  about: the handling of infusions at a rate of zero
  running: infusions charted at a rate of 0 were kept
  stopped: infusions charted at a rate of 0 were left out
sofa_infusions:
  about: the timing of infusions in SOFA
  sampled: SOFA saw an infusion only on the hour or, for the first day, at its start
  whenever_running: SOFA counted an infusion whenever it ran, however briefly
threshold_arithmetic:
  about: the arithmetic at thresholds
  binary: blood-gas ratios, the original SOFA, KDIGO stages and APS III were worked out in binary floating point
  decimal: blood-gas ratios, the original SOFA, KDIGO stages and APS III met their thresholds as decimal numbers
  eicu:
    binary: SOFA and KDIGO stages were worked out in binary floating point
    decimal: SOFA and KDIGO stages met their thresholds as decimal numbers
band_gaps:
  about: the handling of values between scoring bands
  open: in first-day SOFA and OASIS, a value between two scoring bands earned no points
  closed: in first-day SOFA and OASIS, the gaps between scoring bands were closed
lods_urea_threshold:
  about: the threshold for urea nitrogen in LODS
  from_7.5: LODS gave a renal point from a urea nitrogen of 7.5 mg/dL
  from_17: LODS gave a renal point from a urea nitrogen of 17 mg/dL
lods_renal_inputs:
  about: the inputs needed for the renal score of LODS
  all: the renal score of LODS needed urea nitrogen, creatinine and urine output
  any: the renal score of LODS used whichever of its inputs were measured
score_gas_window:
  about: the window for blood gases
  whole_stay: blood gases of the whole stay were scored
  first_day: only blood gases of the first day were scored
apsiii_oxygenation:
  about: the scoring of oxygenation in APS III
  best_of_some: APS III scored the best PaO2 among some of the arterial gases
  worst_of_all: APS III scored the worst oxygenation among all arterial gases
apsiii_ventilation_waiver:
  about: the respiratory rates waived under ventilation
  below_14: under ventilation, respiratory rates below 14 earned no APS III points
  from_6_to_12: under ventilation, respiratory rates of 6 to 12 earned no APS III points
apsiii_uncoded_admission:
  about: the handling of admissions without diagnosis codes
  ruled_out: an admission without diagnosis codes could not have acute renal failure in APS III
  possible: an admission without diagnosis codes could have acute renal failure in APS III
ventilation_ranking:
  about: the ranking of evidence of ventilation
  airway_first: in classing ventilation, a tracheostomy outranked a ventilator mode, and a mode outranked a mask
  support_first: >-
    in classing ventilation, every charted device counted, a ventilator mode outranked a tracheostomy, and a mask
    outranked a mode
lone_items:
  about: the handling of incomplete observations
  dropped: >-
    oxygen devices without a flow, blood gases without a pO2 and lone signs of ventilation were dropped, and a stay
    without a charted heart rate had no hours and no urine output rate
  kept: >-
    oxygen devices without a flow, blood gases without a pO2 and lone signs of ventilation were kept, and a stay's
    hours and urine output rates needed no charted heart rate
  eicu:
    dropped: laboratory results without a time of revision were dropped
    kept: laboratory results without a time of revision were kept
  clif:
    dropped: lone signs of ventilation were dropped
    kept: lone signs of ventilation were kept
labs_without_admission:
  about: the handling of laboratory results without an admission
  dropped: >-
    where laboratory results were matched by admission, those without one, as from the emergency department, were left
    out
  matched: >-
    laboratory results that named no admission, as from the emergency department, were matched by patient and time
urine_windows:
  about: the limits of the urine windows
  loose: the limits of the urine windows were approximate, to within an hour
  exact: the urine windows held exactly the volumes charted within their length
sparse_urine:
  about: the handling of sparsely charted urine
  unscored: a urine rate that covered a long gap in charting was not scored
  scored: a urine rate was scored even if it covered a long gap in charting
negative_urine:
  about: the handling of negative urine volumes
  kept: bladder irrigant was subtracted when it went in, so that volumes could be negative
  netted: bladder irrigant was subtracted from the volume that came back, so that no urine volume was negative
  eicu:
    kept: negative urine volumes were kept
    netted: negative urine volumes were left out
aki_dialysis:
  about: the forms of dialysis that count as kidney injury
  continuous: of the forms of dialysis, only continuous therapy was stage 3 kidney injury
  any_acute: any dialysis in a patient not on chronic dialysis was stage 3 kidney injury
other_stays:
  about: the use of values from other stays
  included: the smoothed KDIGO stage and the vital signs of SAPS II could take in a patient's other ICU stays
  excluded: the smoothed KDIGO stage and the vital signs of SAPS II kept to one ICU stay
simultaneous_culture:
  about: the handling of a culture at the time of an antibiotic
  unpaired: a culture at the very time of an antibiotic was not paired with it
  paired: a culture at the very time of an antibiotic was paired with it
unnamed_culture:
  about: the handling of cultures without a specimen name
  ignored: a culture without a specimen name was ignored
  counted: a culture without a specimen name counted
screening_cultures:
  about: the handling of screening cultures
  counted: screening swabs and serology counted as cultures
  excluded: screening swabs and serology did not count as cultures
drug_lists:
  about: the drug lists
  original: drugs were recognised by mimic-code's lists
  updated: >-
    drugs were recognised by an extension of mimic-code's lists, and antibiotics counted only by a systemic route, but
    also where a dose was charted without an order
  eicu:
    original: drug names were taken from the lists of mimic-code and eicu-code
    updated: drug names were taken from extensions of the lists of mimic-code and eicu-code
antibiotics_before_icu:
  about: the handling of antibiotics begun before ICU entry
  ignored: only antibiotics begun in the ICU counted towards sepsis
  counted: antibiotics begun before ICU entry also counted towards sepsis if they still ran at entry
  clif:
    ignored: only doses given in the ICU counted towards sepsis
    counted: doses given before ICU entry also counted towards sepsis
planned_surgery:
  about: the definition of a planned admission
  elective_only: OASIS and SAPS II took only elective admissions as planned
  same_day_too: OASIS and SAPS II took elective and same-day surgical admissions as planned
diagnosis_codes:
  about: the matching of diagnosis codes
  text_order: ranges of diagnosis codes were matched in text order
  icd10cm: ranges of diagnosis codes were matched by number, with Charlson's lists adapted to ICD-10-CM
reversed_intervals:
  about: the handling of intervals that end before they start
  kept: weight periods and drug orders that ended before they started were kept
  dropped: weight periods and drug orders that ended before they started were dropped
gas_ratios:
  about: the specimens used for oxygenation ratios
  any_specimen: PaO2/FiO2 and the alveolar-arterial gradient were calculated for any specimen
  arterial: PaO2/FiO2 and the alveolar-arterial gradient were calculated for arterial blood only
fio2_range:
  about: the valid range of FiO2
  by_source: the valid range of FiO2 depended on its source
  uniform: FiO2 had one valid range in all sources
true_zeros:
  about: the handling of values of zero
  dropped: a white cell count of 0 was dropped from the complete blood count, as was an intracranial pressure of 0
  kept: a white cell count or an intracranial pressure of 0 was kept
  eicu:
    dropped: white cell counts of 0 were dropped, as were band counts of 0 in the first day's summary
    kept: white cell and band counts of 0 were kept
code_status_entries:
  about: the entries that count as a code status
  all: every detail of a code status order counted as a status
  recognised: only recognised code statuses of new or changed orders counted
dialysis_catheter:
  about: the handling of dialysis catheters
  counted: a dialysis catheter counted as dialysis, and overrode what was charted under it
  ignored: a dialysis catheter alone did not count as dialysis
oasis_vital_signs:
  about: the scoring of vital signs in OASIS
  first_band: OASIS scored a vital sign by the first band that it met
  worse_extreme: OASIS scored a vital sign by the worse of its minimum and maximum
no_artificial_airway:
  about: the airway types that count as ventilation
  ventilated: the airway type "No Artificial Airway" counted as ventilation in OASIS
  unventilated: the airway type "No Artificial Airway" did not count as ventilation in OASIS
apache_sentinel:
  about: the reading of missing APACHE entries
  value: an APACHE entry of -1 was read as a value
  missing: an APACHE entry of -1 was read as missing
resistance_ceiling:
  about: the upper limit of vascular resistance
  up_to_1000: vascular resistances up to 1,000 were kept
  up_to_10000: vascular resistances up to 10,000 were kept
infusion_gap_minutes:
  about: the longest pause within a run of infusions
  number: a run of infusions continued over a pause of up to {}
infusion_min_minutes:
  about: the shortest sustained infusion
  number: a run of infusions was sustained once it spanned {}
clif_bridge_procedures:
  about: the bounds of a stay around procedures
  "false": a move from the ICU to a procedure room, radiology or dialysis ended the stay
  "true": a stay went on through time spent only in a procedure room, radiology or dialysis
clif_follow_up_complete:
  about: the follow-up after discharge
  "false": deaths after discharge were not taken to be completely known, so 28- and 90-day mortality were not given
  "true": deaths after discharge were taken to be completely known
clif_rate_hours:
  about: how long a charted rate held
  number: a charted rate held until the next entry of its order, for at most {}
clif_unstopped_hours:
  about: the end of an infusion that was never stopped
  number: an order that was never stopped ended {} after its last entry
emergency_hours:
  about: the time before admission that belongs to a stay
  number: laboratory results and drugs counted from {} before hospital admission until discharge
as_needed_orders:
  about: the handling of as-needed orders
  left_out: orders to be given as needed were left out
  kept: orders to be given as needed were kept
gcs_untestable:
  about: the scoring of an untestable GCS
  skip: an assessment of an intubated patient gave no GCS
  verbal_1: an assessment of an intubated patient had a verbal score of 1
  normal: an assessment of an intubated patient gave a GCS of 15
fluid_include_non_icu:
  about: the handling of fluid totals from outside the ICU
  "false": totals entered from theatre and other places were left out of the fluid balance
  "true": totals entered from theatre and other places counted in the fluid balance
fluid_include_dialysis:
  about: the handling of fluid removed by dialysis
  "true": fluid removed by dialysis counted as output
  "false": fluid removed by dialysis did not count as output
fluid_max_row_ml:
  about: the largest accepted fluid volume
  number: a charted fluid volume of more than {} mL was rejected
shock_lactate_threshold:
  about: the lactate threshold for septic shock
  number: septic shock required a lactate above {} mmol/L
shock_lactate_lookback_hours:
  about: the window for lactate before vasopressors
  number: the lactate could be drawn up to {} before vasopressors started
shock_hours_before:
  about: the start of the window for septic shock
  number: septic shock counted from {} before the suspicion of infection
shock_hours_after:
  about: the end of the window for septic shock
  number: the time allowed for septic shock after the suspicion of infection was {}
elixhauser_hierarchy:
  about: the hierarchy of Elixhauser conditions
  "true": of two related Elixhauser conditions, only the more severe was counted and weighted
  "false": both of two related Elixhauser conditions were counted and weighted
elixhauser_exclude_primary:
  about: the handling of the first diagnosis
  "false": the admission's first diagnosis could be an Elixhauser condition
  "true": the admission's first diagnosis could not be an Elixhauser condition
qsofa_gcs_max:
  about: the threshold for altered mentation
  number: a GCS of at most {} was altered mentation in qSOFA
qsofa_vital_carry_hours:
  about: the time for which qSOFA carries vital signs forward
  number: qSOFA carried a respiratory rate or pressure forward for up to {}
qsofa_gcs_carry_hours:
  about: the time for which qSOFA carries a GCS forward
  number: qSOFA carried a GCS forward for up to {}
apache_lookback_hours:
  about: the start of APACHE II's window
  number: APACHE II took values from {} before ICU entry
apache_renal_failure:
  about: the criterion for acute renal failure
  oliguria: acute renal failure in APACHE II required a high creatinine with oliguria
  kdigo: acute renal failure in APACHE II required a high creatinine with a KDIGO stage of 1 or more
  never: APACHE II's creatinine points were never doubled for acute renal failure
sofa2_missing:
  about: the handling of organs without data in SOFA-2
  carry: an organ without data kept the previous day's SOFA-2 score
  zero: an organ without data scored 0 in SOFA-2
sofa2_lookback_hours:
  about: the start of SOFA-2's window for laboratory results
  number: SOFA-2's first day took laboratory results from {} before ICU entry
sofa2_sedation_washout_hours:
  about: the washout time of sedatives
  number: a patient counted as sedated until {} after a sedative infusion
sofa2_delirium_needs_screen:
  about: the evidence needed for delirium
  "true": a delirium drug scored in SOFA-2 only with a positive delirium assessment
  "false": a delirium drug scored in SOFA-2 without a positive delirium assessment
sofa2_spo2_fallback:
  about: the use of SpO2/FiO2 in SOFA-2
  "true": SOFA-2 scored SpO2/FiO2 on a day without a PaO2/FiO2
  "false": SOFA-2 did not score SpO2/FiO2
sofa2_dialysis_hold_hours:
  about: the time for which intermittent dialysis counts
  number: intermittent dialysis counted in SOFA-2 for {}
sofa2_dialysis_criteria:
  about: the criteria for dialysis in SOFA-2
  or: SOFA-2's criteria for dialysis required a high creatinine or oliguria, with hyperkalaemia or acidosis
  and: SOFA-2's criteria for dialysis required a high creatinine and oliguria, with hyperkalaemia or acidosis
  "off": meeting the criteria for dialysis without receiving it did not score in SOFA-2
vfd_source:
  about: the evidence of invasive ventilation
  both: invasive ventilation was taken from both procedure records and charted episodes
  procedure: invasive ventilation was taken from procedure records alone
  charted: invasive ventilation was taken from charted episodes alone
vfd_gap_hours:
  about: the shortest liberation from the ventilator
  number: a liberation from the ventilator had to last {}
vfd_counting:
  about: the counting of ventilator-free days
  last: ventilator-free days were counted from the last liberation
  sum: free days between periods of ventilation also counted as ventilator-free
vfd_discharged_ventilated:
  about: the handling of discharge on the ventilator
  zero: a patient who left hospital still ventilated had no ventilator-free days
  liberated: a patient who left hospital still ventilated counted as liberated then
coma_day:
  about: what makes a day of coma
  any: one RASS of -4 or -5 made a day one of coma
  all: a day was one of coma only if every RASS was -4 or -5
free_days_death:
  about: the handling of death in days free of delirium and coma
  days_alive: a patient who died kept the days free of delirium and coma before death
  zero: a patient who died within the 14 days had no days free of delirium and coma
extubation_gap_hours:
  about: the shortest pause in ventilation that is an extubation
  number: without a recorded removal of the tube, a pause in ventilation had to last {} to be an extubation
extubation_death_hours:
  about: the window for death after the last ventilation
  number: the last ventilation was taken to end in death or comfort care if the patient died within {}
ards_confirm_hours:
  about: the confirmation of a low oxygenation
  number: a low oxygenation had to be confirmed at least {} later to meet the criteria of ARDS
ase_lactate:
  about: the use of lactate in the Adult Sepsis Event
  "true": a high lactate counted as organ dysfunction in the Adult Sepsis Event
  "false": lactate was not a criterion of the Adult Sepsis Event
news2_vital_carry_hours:
  about: how long a vital sign holds in NEWS2
  number: NEWS2 carried a respiratory rate, saturation, pressure or pulse forward for up to {}
news2_spo2_scale:
  about: the saturation scale of NEWS2
  "1": NEWS2 scored saturation on its usual scale
  "2": NEWS2 scored saturation on its scale for hypercapnic respiratory failure
apache_version:
  about: the version of APACHE's predictions
  IVa: the recorded predictions were those of APACHE IVa
  IV: the recorded predictions were those of the original APACHE IV
outcome_index:
  about: the start of follow-up
  icu: days to death were counted from ICU entry
  hospital: days to death were counted from hospital admission
icu_death_grace_hours:
  about: the margin for a death in the ICU
  number: a death counted as in the ICU until {} after leaving it
readmission_unplanned_only:
  about: the handling of planned readmissions
  "false": planned admissions counted as hospital readmissions
  "true": elective and same-day surgical admissions did not count as hospital readmissions
repeated_readings:
  about: a first weight that is filled backwards
  counted: a first weight that was filled backwards counted twice in the first day's mean
  once: each weight counted once in the first day's mean
urine_gaps:
  about: long gaps in the charting of urine
  spanned: a urine volume covered the whole time since the last one, however long
  unknown: no urine volume stood for more than a day without charting
part_day_urine:
  about: the urine of part of a day
  as_charted: the urine of part of a day was scored as a whole day's
  scaled: the urine of part of a day was scaled to 24 hours, or not scored if it covered too few
aki_criteria:
  about: how long a KDIGO criterion holds
  momentary: a KDIGO criterion counted only at the time of its measurement
  held: a KDIGO criterion held until its next measurement, for a limited time
outside_stay:
  about: what was charted outside the stay
  counted: urine from outside the ICU stay could make a rate, and a heart rate counted however far it lay from the stay
  left_out: only urine from within the ICU stay made a rate, and a heart rate days from the stay was ignored
  eicu:
    counted: urine from outside the ICU stay could make a rate, and the first day's laboratory summary had no start
    left_out: only urine from within the ICU stay made a rate, and the first day's laboratory summary had a start
results_as_text:
  about: laboratory results that are stored as text
  lost: laboratory results that were stored as text were left out
  read: laboratory results that were stored as text were read, and one beyond the assay's range was taken at its limit
unknown_values:
  about: unknown values
  scored: an unknown value could be scored as if it were known
  unknown: an unknown value stayed unknown
clif_timezone:
  about: the site's time zone
  unset: calendar dates were those of UTC
  zone: calendar dates, and times that stated no zone, were those of {}
score_rules:
  about: the severity scores' departures from their papers
  as_coded: the severity scores kept mimic-code's departures from their papers
  as_published: the severity scores followed their papers where mimic-code departs from them
