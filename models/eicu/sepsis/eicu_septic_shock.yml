# Written by `make generate` from models/mimiciv/sepsis/septic_shock.yml. Edit that, not this.
models:
- name: eicu_septic_shock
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
      grain: unit stay with Sepsis-3
      key:
      - patientunitstayid
      skill: septic-shock
      must:
        the flags are 0 or 1: septic_shock in (0, 1) and coalesce(lactate_measured, -1) in (0, 1)
        only shock has an onset: (coalesce(septic_shock, 0) = 1) = (shock_offset is not null)
        onset is when the last criterion is met: shock_offset = greatest(sepsis_offset, vasopressor_offset, lactate_offset)
      methods: The onset of septic shock in each Sepsis-3 event, defined as a sustained run of vasopressors with a lactate
        above {shock_lactate_threshold} mmol/L, drawn during the run or up to {shock_lactate_lookback_hours} before it. A
        run was sustained once it spanned {infusion_min_minutes}, with pauses of up to {infusion_gap_minutes}. Shock counted
        from {shock_hours_before} before the suspicion of infection, and the time allowed after the suspicion was {shock_hours_after}.
        Fluid resuscitation was assumed.
      citations:
      - Singer et al., JAMA 2016;315:801
      - Pollard et al., Sci Data 2018;5:180178 (eICU)
      limits:
      - The definition names no time windows, so those here are this project's. Fluid resuscitation is assumed.
      - It undercounts, since many stays that have septic shock among their diagnoses chart no infusion.
      - A reading of an infusion holds for up to 4 hours, so one reading can make a sustained run.
      - 'The definition needs a lactate, so a patient without one has no shock: see `lactate_measured`.'
      - Sepsis-3 is itself an approximation on eICU, and `evidence` says what it rests on.
      row_count:
        equals: '@eicu_common_sepsis3'
      known_rows:
        demo:
          corrected: 501
          m4bench: 481
          mimic-code: 481
      methods_with:
      - eicu.sepsis3
  data_tests:
  - checks
  columns:
  - name: patientunitstayid
    description: The unit stay.
  - name: sepsis_offset
    description: The later of the suspicion of infection and the qualifying SOFA.
    config:
      meta:
        unit: min
  - name: septic_shock
    description: 1 if a sustained run of vasopressors, at any dose, pairs with a high lactate, else 0; NULL if the hospital
      sends no infusions.
  - name: shock_offset
    description: The latest of `sepsis_offset`, `vasopressor_offset` and `lactate_offset`; NULL without shock.
    config:
      meta:
        unit: min
  - name: vasopressor_offset
    description: The start of the earliest pair's run of vasopressors; NULL without shock.
    config:
      meta:
        unit: min
  - name: lactate_offset
    description: When that pair's lactate was drawn; NULL without shock.
    config:
      meta:
        unit: min
  - name: lactate
    description: That pair's lactate; NULL without shock.
    config:
      meta:
        unit: mmol/L
  - name: lactate_measured
    description: 1 with shock, or with a lactate of any value in the window around the suspicion, else 0.
  - name: evidence
    description: What the suspicion of infection rests on, as in `eicu.sepsis3`.
