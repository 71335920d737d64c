models:
  - name: septic_shock
    description: >-
      The onset of septic shock, if any, for each Sepsis-3 event: a sustained run of vasopressors with a lactate above 2
      mmol/L, met from 24 hours before the suspicion of infection to 48 hours after (by default). Only a stay's first
      sepsis event is examined. Dobutamine, milrinone and pushes do not count.
    config:
      tags: [extension]
      meta:
        level: {highest: septic_shock}
        grain: ICU stay with Sepsis-3
        options: [shock_hours_after, shock_hours_before, shock_lactate_lookback_hours, shock_lactate_threshold]
        key: [stay_id]
        skill: septic-shock
        row_count:
          one_row_per: "@sepsis3"
        must:
          the flags are 0 or 1: coalesce(septic_shock, -1) in (0, 1) and coalesce(lactate_measured, -1) in (0, 1)
          only shock has times and a lactate: >-
            (septic_shock = 1) = (shock_time is not null) and (septic_shock = 1) = (vasopressor_time is not null) and
            (septic_shock = 1) = (lactate_time is not null) and (septic_shock = 1) = (lactate is not null)
          onset is when the last criterion is met: >-
            sepsis_time is not null and shock_time = greatest(sepsis_time, vasopressor_time, lactate_time)
          the lactate is above the threshold: lactate > $shock_lactate_threshold and lactate <= 50
          the lactate is recent when vasopressors start: >-
            lactate_time >= vasopressor_time - $shock_lactate_lookback_hours * interval '1' hour
          shock needs a measured lactate: septic_shock <= lactate_measured
        known_rows: {demo: {corrected: 56, m4bench: 62, mimic-code: 62}, v3.1: {m4bench: 41296}}
        methods: >-
          The onset of septic shock in each Sepsis-3 event, defined as a sustained run of vasopressors with a lactate
          above {shock_lactate_threshold} mmol/L, drawn during the run or up to {shock_lactate_lookback_hours} before
          it. A run was sustained once it spanned {infusion_min_minutes}, with pauses of up to {infusion_gap_minutes}.
          Shock counted from {shock_hours_before} before the suspicion of infection, and the time allowed after the
          suspicion was {shock_hours_after}. Fluid resuscitation was assumed.
        methods_with: [sepsis3]
        citations:
          - Singer et al., JAMA 2016;315:801
        limits:
          - The definition names no time windows, so those here are this project's.
          - >-
            Fluid resuscitation and a target mean pressure of 65 mmHg are assumed, and shock of any other cause counts
            if the patient has sepsis.
          - Vasopressors given outside the ICU are not seen.
          - >-
            The definition needs a lactate, so a patient without one has no shock: see `lactate_measured`.
          - >-
            Onset can be the start of a run that proves sustained only later, so a prediction from that time looks ahead
            by up to `infusion_min_minutes`.
        projections:
          eicu:
            must:
              the flags are 0 or 1: septic_shock in (0, 1) and coalesce(lactate_measured, -1) in (0, 1)
              only shock has an onset: (coalesce(septic_shock, 0) = 1) = (shock_offset is not null)
              onset is when the last criterion is met: >-
                shock_offset = greatest(sepsis_offset, vasopressor_offset, lactate_offset)
            known_rows: {demo: {corrected: 501, m4bench: 481, mimic-code: 481}}
            methods_with: [eicu.sepsis3]
            limits:
              - The definition names no time windows, so those here are this project's. Fluid resuscitation is assumed.
              - It undercounts, since many stays that have septic shock among their diagnoses chart no infusion.
              - A reading of an infusion holds for up to 4 hours, so one reading can make a sustained run.
              - "The definition needs a lactate, so a patient without one has no shock: see `lactate_measured`."
              - Sepsis-3 is itself an approximation on eICU, and `evidence` says what it rests on.
            columns:
              septic_shock: >-
                1 if a sustained run of vasopressors, at any dose, pairs with a high lactate, else 0; NULL if the
                hospital sends no infusions.
              evidence: What the suspicion of infection rests on, as in `eicu.sepsis3`.
          clif:
            must:
              the flags are 0 or 1: septic_shock in (0, 1) and coalesce(lactate_measured, -1) in (0, 1)
              only shock has an onset: (coalesce(septic_shock, 0) = 1) = (shock_time is not null)
              onset is when the last criterion is met: shock_time = greatest(sepsis_time, vasopressor_time, lactate_time)
            known_rows: {demo: 67}
            methods_with: [clif.sepsis3]
            limits:
              - The definition names no time windows, so those here are this project's.
              - >-
                Fluid resuscitation and a target mean pressure of 65 mmHg are assumed, and shock of any other cause counts
                if the patient has sepsis.
              - "The definition needs a lactate, so a patient without one has no shock: see `lactate_measured`."
              - >-
                Onset can be the start of a run that proves sustained only later, so a prediction from that time looks ahead
                by up to `infusion_min_minutes`.
            columns:
              septic_shock: >-
                1 if a sustained run of vasopressors, at any dose, pairs with a high lactate, else 0; NULL if the hospital
                reports no continuous drugs or no laboratory results.
    data_tests: [checks]
    columns:
      - {name: subject_id, description: '{{ doc("subject_id") }}'}
      - {name: hadm_id, description: '{{ doc("hadm_id") }}'}
      - {name: stay_id, description: '{{ doc("stay_id") }}'}
      - {name: sepsis_time, description: The later of the suspicion of infection and the qualifying SOFA.}
      - {name: septic_shock, description: "1 if a sustained run of vasopressors pairs with a high lactate, else 0."}
      - {name: shock_time, description: "The latest of `sepsis_time`, `vasopressor_time` and `lactate_time`; NULL without shock."}
      - {name: vasopressor_time, description: The start of the earliest pair's run of vasopressors; NULL without shock.}
      - {name: lactate_time, description: When that pair's lactate was drawn; NULL without shock.}
      - {name: lactate, description: That pair's lactate; NULL without shock., config: {meta: {unit: mmol/L}}}
      - {name: lactate_measured, description: "1 with shock, or with a lactate of any value in the window around the suspicion, else 0."}
