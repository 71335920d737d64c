# Written by `make generate` from models/mimiciv/treatment/extubation.yml. Edit that, not this.
models:
- name: clif_extubation
  description: 'Each end of a period of invasive ventilation: of what kind it was, and whether ventilation began again in
    the same hospitalization. Episodes less than 6 hours apart (by default) are one period, also across ICU stays. One that
    is last seen less than 14 hours before ICU exit, with no other support after it, lasts until exit or death. A period belongs
    to the stay in which it ends, or which follows within 24 hours.'
  config:
    alias: extubation
    tags:
    - extension
    meta:
      grain: end of a period of invasive ventilation
      key:
      - stay_id
      - extubation_time
      must:
        the period lasts some time: extubation_time > vent_start_time and ventilation_hours > 0
        the kind is known: coalesce(kind, '') in ('death_or_comfort', 'unplanned', 'discharged_ventilated', 'tracheostomy',
          'planned', 'unspecified')
        only an extubation can be followed by reintubation: (kind in ('planned', 'unplanned', 'unspecified')) = (reintubated_48h
          is not null)
        the flags follow the hours: reintubation_hours > 0 and reintubated_48h <= reintubated_72h and reintubated_72h <= reintubated_7d
          and (reintubated_7d = 1) = coalesce(reintubation_hours <= 168, false)
      methods: The end of each period of invasive ventilation, from charted episodes, and any reintubation in the same hospitalization.
        Pauses of less than {extubation_gap_hours} were bridged. Reintubation was not judged after comfort care, a tracheostomy
        or discharge on the ventilator, nor when the patient died within {extubation_death_hours} of the last period. No removal
        of a tube was recorded, so times were approximate.
      citations:
      - Miltiades et al., Crit Care Med 2017
      - The CLIF Consortium, clif-icu.com (CLIF)
      limits:
      - CLIF records no removal of a tube, so times are approximate and no extubation is known to be planned.
      - A reintubation is missed if no other support was charted in between, or if it came within the bridged pause.
      - '`death_or_comfort` looks ahead to a death, because comfort care is rarely charted.'
      - A gap in the charting, or a return from theatre, can look like a reintubation.
      - The flags are 0 after death or discharge without reintubation, so death is a competing risk.
      row_count:
        at_most: '@clif_ventilation_intervals'
        at_least: (select distinct hadm_id from @clif_ventilation_intervals) as admissions
      known_rows:
        demo:
          corrected: 61
          m4bench: 60
          mimic-code: 60
  data_tests:
  - checks
  columns:
  - name: patient_id
    description: The patient, as the site names them.
  - name: hospitalization_id
    description: The hospitalization, as the site names it.
  - name: stay_id
    description: The ICU stay, as `clif.icustay_detail` numbers it.
  - name: vent_start_time
    description: The start of the period, which can lie in an earlier stay.
  - name: extubation_time
    description: The end of the period.
  - name: ventilation_hours
    description: The period's span, pauses included.
    config:
      meta:
        unit: h
  - name: kind
    description: The first that holds of `death_or_comfort`, `discharged_ventilated`, `tracheostomy` and `unspecified`.
  - name: reintubation_hours
    description: The time to the admission's next period, however late; NULL without one, and where the flags are.
    config:
      meta:
        unit: h
  - name: reintubated_48h
    description: 1 if that is at most 48 hours, else 0; NULL for death or comfort care, discharge on the ventilator, and a
      tracheostomy.
  - name: reintubated_72h
    description: The same for 72 hours.
  - name: reintubated_7d
    description: The same for 7 days.
