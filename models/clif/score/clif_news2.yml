# Written by `make generate` from models/mimiciv/score/news2.yml. Edit that, not this.
models:
- name: clif_news2
  description: 'The National Early Warning Score 2 at the end of each hour from ICU entry. Each input is the stay''s latest
    value: at most 4 hours old (by default) for a vital sign, and 12 for oxygen, consciousness and temperature. The total
    is NULL if any input is missing.'
  config:
    alias: news2
    tags:
    - extension
    meta:
      level:
        highest: news2
      grain: ICU stay and hour
      key:
      - stay_id
      - icu_hour
      sequence:
        column: icu_hour
        within:
        - stay_id
        from: 1
      must:
        the total is on its scale: news2_partial between 0 and 20
        only complete inputs have a total: (news2 is null) = (missing_inputs is not null) and news2 = news2_partial
      methods: The National Early Warning Score 2 (NEWS2) at the end of each hour from ICU entry, from the latest values.
        Respiratory rate, saturation, systolic pressure and pulse held for {news2_vital_carry_hours}, and oxygen, consciousness
        and temperature for half a day. Consciousness was read from the Glasgow Coma Scale. {news2_spo2_scale}. The score
        was unknown if any input was missing.
      citations:
      - Royal College of Physicians, National Early Warning Score (NEWS) 2, 2017
      - The CLIF Consortium, clif-icu.com (CLIF)
      limits:
      - It is a score for wards. Sedation earns points, and vasopressors or a ventilator hide them.
      - The data do not say whether confusion is new, so any GCS below 15 scores.
      - The data do not say who needs the scale for hypercapnic failure, so one scale serves for all.
      - '`news2_partial` counts a missing input as normal, and so runs low.'
      row_count:
        equals: '@clif_common_icu_hours'
      known_rows:
        demo: 12215
  data_tests:
  - checks
  columns:
  - name: patient_id
    description: The patient, as the site names them.
  - name: hospitalization_id
    description: The hospitalization, as the site names it.
  - name: stay_id
    description: The ICU stay, as `clif.icustay_detail` numbers it.
  - name: icu_hour
    description: The hour since ICU entry, counted from 1.
    config:
      meta:
        unit: h
  - name: starttime
    description: The start of the hour.
  - name: endtime
    description: The end of the hour, at which it is scored; ICU exit for the last.
  - name: resp_rate
    description: The latest respiratory rate.
    config:
      meta:
        unit: /min
  - name: spo2
    description: The latest saturation by pulse oximetry.
    config:
      meta:
        unit: '%'
  - name: oxygen
    description: 1 on oxygen, by the latest device, flow or FiO2; 0 on air.
  - name: sbp
    description: The latest systolic pressure; of several at one time, the highest.
    config:
      meta:
        unit: mmHg
  - name: heart_rate
    description: The latest pulse.
    config:
      meta:
        unit: /min
  - name: consciousness
    description: 1 if alert, by a GCS of 15 or, where a verbal score of 0 marks a tube, the best eye and motor responses;
      else 0.
  - name: temperature
    description: The latest temperature.
    config:
      meta:
        unit: °C
  - name: resp_rate_score
    description: 0 to 3; NULL without the input.
    config:
      meta:
        unit: points
  - name: spo2_score
    description: 0 to 3; NULL without the input, and on scale 2 above 92% when oxygen is unknown.
    config:
      meta:
        unit: points
  - name: oxygen_score
    description: 0 or 2; NULL without the input.
    config:
      meta:
        unit: points
  - name: sbp_score
    description: 0 to 3; NULL without the input.
    config:
      meta:
        unit: points
  - name: heart_rate_score
    description: 0 to 3; NULL without the input.
    config:
      meta:
        unit: points
  - name: consciousness_score
    description: 0 or 3; NULL without the input.
    config:
      meta:
        unit: points
  - name: temperature_score
    description: 0 to 3; NULL without the input.
    config:
      meta:
        unit: points
  - name: news2
    description: The sum of the seven; NULL if any is missing.
    config:
      meta:
        unit: points
  - name: news2_partial
    description: The sum of those that are known; NULL if none is.
    config:
      meta:
        unit: points
  - name: missing_inputs
    description: The names of the missing inputs, in the order above, joined by commas; NULL if there is none.
