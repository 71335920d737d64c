models:
  - name: eicu_labsfirstday
    description: >-
      The lowest and highest result of 20 routine laboratory tests, from 6 hours before unit admission to 24 hours after
      it, both included. Each result has its latest valid revision. Only white cells and bands can be 0.
    config:
      alias: labsfirstday
      tags: [eicu_code]
      meta:
        grain: unit stay
        options: [implausible_values, outside_stay, results_as_text, true_zeros]
        key: [patientunitstayid]
        row_count:
          one_row_per: "@stg_eicu_patient"
        must:
          results are positive: >-
            least(aniongap_min, albumin_min, bicarbonate_min, hco3_min, bilirubin_min, creatinine_min, chloride_min,
            glucose_min, hematocrit_min, hemoglobin_min, lactate_min, platelet_min, potassium_min, ptt_min, inr_min,
            pt_min, sodium_min, bun_min) > 0 and (least(bands_min, wbc_min) > 0 or ($true_zeros = 'kept' and
            least(bands_min, wbc_min) = 0))
        known_rows: {demo: 2520, v2.0: 200859}
        methods: >-
          The lowest and highest results of 20 routine laboratory tests up to {first_days.hours_after} hours after unit
          admission. {outside_stay}.
        citations:
          - Pollard et al., Sci Data 2018;5:180178
          - eicu-code, for the definition
        peer_limits:
          - >-
            Under `mimic-code` and `m4bench`, the window has no start, and a result that was later revised still counts.
    data_tests: [checks]
    columns:
      - {name: uniquepid, description: '{{ doc("uniquepid") }}'}
      - {name: patienthealthsystemstayid, description: '{{ doc("patienthealthsystemstayid") }}'}
      - {name: patientunitstayid, description: '{{ doc("patientunitstayid") }}'}
      - {name: aniongap_min, description: Lowest anion gap., config: {meta: {unit: mEq/L}}}
      - {name: aniongap_max, description: Highest anion gap., config: {meta: {unit: mEq/L}}}
      - {name: albumin_min, description: Lowest albumin., config: {meta: {unit: g/dL}}}
      - {name: albumin_max, description: Highest albumin., config: {meta: {unit: g/dL}}}
      - {name: bands_min, description: Lowest band neutrophils., config: {meta: {unit: "%"}}}
      - {name: bands_max, description: Highest band neutrophils., config: {meta: {unit: "%"}}}
      - {name: bicarbonate_min, description: Lowest bicarbonate., config: {meta: {unit: mmol/L}}}
      - {name: bicarbonate_max, description: Highest bicarbonate., config: {meta: {unit: mmol/L}}}
      - {name: hco3_min, description: Lowest bicarbonate reported as HCO3., config: {meta: {unit: mmol/L}}}
      - {name: hco3_max, description: Highest bicarbonate reported as HCO3., config: {meta: {unit: mmol/L}}}
      - {name: bilirubin_min, description: Lowest total bilirubin., config: {meta: {unit: mg/dL}}}
      - {name: bilirubin_max, description: Highest total bilirubin., config: {meta: {unit: mg/dL}}}
      - {name: creatinine_min, description: Lowest creatinine., config: {meta: {unit: mg/dL}}}
      - {name: creatinine_max, description: Highest creatinine., config: {meta: {unit: mg/dL}}}
      - {name: chloride_min, description: Lowest chloride., config: {meta: {unit: mmol/L}}}
      - {name: chloride_max, description: Highest chloride., config: {meta: {unit: mmol/L}}}
      - {name: glucose_min, description: Lowest laboratory glucose., config: {meta: {unit: mg/dL}}}
      - {name: glucose_max, description: Highest laboratory glucose., config: {meta: {unit: mg/dL}}}
      - {name: hematocrit_min, description: Lowest haematocrit., config: {meta: {unit: "%"}}}
      - {name: hematocrit_max, description: Highest haematocrit., config: {meta: {unit: "%"}}}
      - {name: hemoglobin_min, description: Lowest haemoglobin., config: {meta: {unit: g/dL}}}
      - {name: hemoglobin_max, description: Highest haemoglobin., config: {meta: {unit: g/dL}}}
      - {name: lactate_min, description: Lowest lactate., config: {meta: {unit: mmol/L}}}
      - {name: lactate_max, description: Highest lactate., config: {meta: {unit: mmol/L}}}
      - {name: platelet_min, description: Lowest platelet count., config: {meta: {unit: K/µL}}}
      - {name: platelet_max, description: Highest platelet count., config: {meta: {unit: K/µL}}}
      - {name: potassium_min, description: Lowest potassium., config: {meta: {unit: mmol/L}}}
      - {name: potassium_max, description: Highest potassium., config: {meta: {unit: mmol/L}}}
      - {name: ptt_min, description: Lowest partial thromboplastin time., config: {meta: {unit: s}}}
      - {name: ptt_max, description: Highest partial thromboplastin time., config: {meta: {unit: s}}}
      - {name: inr_min, description: Lowest international normalised ratio., config: {meta: {unit: ratio}}}
      - {name: inr_max, description: Highest international normalised ratio., config: {meta: {unit: ratio}}}
      - {name: pt_min, description: Lowest prothrombin time., config: {meta: {unit: s}}}
      - {name: pt_max, description: Highest prothrombin time., config: {meta: {unit: s}}}
      - {name: sodium_min, description: Lowest sodium., config: {meta: {unit: mmol/L}}}
      - {name: sodium_max, description: Highest sodium., config: {meta: {unit: mmol/L}}}
      - {name: bun_min, description: Lowest blood urea nitrogen., config: {meta: {unit: mg/dL}}}
      - {name: bun_max, description: Highest blood urea nitrogen., config: {meta: {unit: mg/dL}}}
      - {name: wbc_min, description: Lowest white cell count., config: {meta: {unit: K/µL}}}
      - {name: wbc_max, description: Highest white cell count., config: {meta: {unit: K/µL}}}
