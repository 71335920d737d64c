# Written by `make generate` from models/mimiciv/sepsis/septic_shock.yml. Edit that, not this.
models:
- name: clif_septic_shock
  description: 'The onset of septic shock, if any, for each Sepsis-3 event: a sustained run of vasopressors with a lactate
    above 2 mmol/L, met from 24 hours before the suspicion of infection to 48 hours after (by default). Only a stay''s first
    sepsis event is examined. Dobutamine, milrinone and pushes do not count.'
  config:
    alias: septic_shock
    tags:
    - extension
    meta:
      level:
        highest: septic_shock
      grain: ICU stay with Sepsis-3
      key:
      - stay_id
      must:
        the flags are 0 or 1: septic_shock in (0, 1) and coalesce(lactate_measured, -1) in (0, 1)
        only shock has an onset: (coalesce(septic_shock, 0) = 1) = (shock_time is not null)
        onset is when the last criterion is met: shock_time = greatest(sepsis_time, vasopressor_time, lactate_time)
      methods: The onset of septic shock in each Sepsis-3 event, defined as a sustained run of vasopressors with a lactate
        above {shock_lactate_threshold} mmol/L, drawn during the run or up to {shock_lactate_lookback_hours} before it. A
        run was sustained once it spanned {infusion_min_minutes}, with pauses of up to {infusion_gap_minutes}. Shock counted
        from {shock_hours_before} before the suspicion of infection, and the time allowed after the suspicion was {shock_hours_after}.
        Fluid resuscitation was assumed.
      citations:
      - Singer et al., JAMA 2016;315:801
      - The CLIF Consortium, clif-icu.com (CLIF)
      limits:
      - The definition names no time windows, so those here are this project's.
      - Fluid resuscitation and a target mean pressure of 65 mmHg are assumed, and shock of any other cause counts if the
        patient has sepsis.
      - 'The definition needs a lactate, so a patient without one has no shock: see `lactate_measured`.'
      - Onset can be the start of a run that proves sustained only later, so a prediction from that time looks ahead by up
        to `infusion_min_minutes`.
      row_count:
        equals: '@clif_common_sepsis3'
      known_rows:
        demo: 67
      methods_with:
      - clif.sepsis3
  data_tests:
  - checks
  columns:
  - name: patient_id
    description: The patient, as the site names them.
  - name: hospitalization_id
    description: The hospitalization, as the site names it.
  - name: stay_id
    description: The ICU stay, as `clif.icustay_detail` numbers it.
  - name: sepsis_time
    description: The later of the suspicion of infection and the qualifying SOFA.
  - name: septic_shock
    description: 1 if a sustained run of vasopressors, at any dose, pairs with a high lactate, else 0; NULL if the hospital
      reports no continuous drugs or no laboratory results.
  - name: shock_time
    description: The latest of `sepsis_time`, `vasopressor_time` and `lactate_time`; NULL without shock.
  - name: vasopressor_time
    description: The start of the earliest pair's run of vasopressors; NULL without shock.
  - name: lactate_time
    description: When that pair's lactate was drawn; NULL without shock.
  - name: lactate
    description: That pair's lactate; NULL without shock.
    config:
      meta:
        unit: mmol/L
  - name: lactate_measured
    description: 1 with shock, or with a lactate of any value in the window around the suspicion, else 0.
