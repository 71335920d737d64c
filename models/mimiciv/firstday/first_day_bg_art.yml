models:
  - name: first_day_bg_art
    description: >
      The lowest and highest arterial blood-gas results, from 6 hours before ICU entry to 24 hours after it.
      Both ends are included, and leaving the ICU does not end the window. Gases are matched by patient and time.
    config:
      tags: [mimic_code]
      meta:
        grain: ICU stay
        key: [stay_id]
        row_count:
          one_row_per: "@stg_icustays"
        must:
          the lowest pO2 is not above the highest: po2_min <= po2_max
        known_rows: {demo: 140, v2.2: 73181, v3.1: 94458}
        citations:
          - mimic-code (MIT Laboratory for Computational Physiology), concept first_day_bg_art
        limits:
          - >-
            A specimen whose kind was not recorded does not count, even if it was arterial.
    data_tests: [checks]
    columns:
      - {name: subject_id, description: '{{ doc("subject_id") }}'}
      - {name: stay_id, description: '{{ doc("stay_id") }}'}
      - {name: lactate_min, description: Lowest lactate., config: {meta: {unit: mmol/L}}}
      - {name: lactate_max, description: Highest lactate., config: {meta: {unit: mmol/L}}}
      - {name: ph_min, description: Lowest pH.}
      - {name: ph_max, description: Highest pH.}
      - {name: so2_min, description: Lowest oxygen saturation., config: {meta: {unit: "%"}}}
      - {name: so2_max, description: Highest oxygen saturation., config: {meta: {unit: "%"}}}
      - {name: po2_min, description: Lowest partial pressure of oxygen., config: {meta: {unit: mmHg}}}
      - {name: po2_max, description: Highest partial pressure of oxygen., config: {meta: {unit: mmHg}}}
      - {name: pco2_min, description: Lowest partial pressure of carbon dioxide., config: {meta: {unit: mmHg}}}
      - {name: pco2_max, description: Highest partial pressure of carbon dioxide., config: {meta: {unit: mmHg}}}
      - {name: aado2_min, description: Lowest reported alveolar-arterial gradient., config: {meta: {unit: mmHg}}}
      - {name: aado2_max, description: Highest reported alveolar-arterial gradient., config: {meta: {unit: mmHg}}}
      - {name: aado2_calc_min, description: "Lowest calculated alveolar-arterial gradient, of arterial blood.", config: {meta: {unit: mmHg}}}
      - {name: aado2_calc_max, description: "Highest calculated alveolar-arterial gradient, of arterial blood.", config: {meta: {unit: mmHg}}}
      - {name: pao2fio2ratio_min, description: Lowest ratio of arterial pO2 to inspired oxygen., config: {meta: {unit: mmHg}}}
      - {name: pao2fio2ratio_max, description: Highest ratio of arterial pO2 to inspired oxygen., config: {meta: {unit: mmHg}}}
      - {name: baseexcess_min, description: Lowest base excess., config: {meta: {unit: mEq/L}}}
      - {name: baseexcess_max, description: Highest base excess., config: {meta: {unit: mEq/L}}}
      - {name: bicarbonate_min, description: Lowest bicarbonate., config: {meta: {unit: mEq/L}}}
      - {name: bicarbonate_max, description: Highest bicarbonate., config: {meta: {unit: mEq/L}}}
      - {name: totalco2_min, description: Lowest total carbon dioxide., config: {meta: {unit: mEq/L}}}
      - {name: totalco2_max, description: Highest total carbon dioxide., config: {meta: {unit: mEq/L}}}
      - {name: hematocrit_min, description: Lowest haematocrit., config: {meta: {unit: "%"}}}
      - {name: hematocrit_max, description: Highest haematocrit., config: {meta: {unit: "%"}}}
      - {name: hemoglobin_min, description: Lowest haemoglobin., config: {meta: {unit: g/dL}}}
      - {name: hemoglobin_max, description: Highest haemoglobin., config: {meta: {unit: g/dL}}}
      - {name: carboxyhemoglobin_min, description: Lowest carboxyhaemoglobin., config: {meta: {unit: "%"}}}
      - {name: carboxyhemoglobin_max, description: Highest carboxyhaemoglobin., config: {meta: {unit: "%"}}}
      - {name: methemoglobin_min, description: Lowest methaemoglobin., config: {meta: {unit: "%"}}}
      - {name: methemoglobin_max, description: Highest methaemoglobin., config: {meta: {unit: "%"}}}
      - {name: temperature_min, description: Lowest temperature recorded with a specimen., config: {meta: {unit: °C}}}
      - {name: temperature_max, description: Highest temperature recorded with a specimen., config: {meta: {unit: °C}}}
      - {name: chloride_min, description: Lowest chloride., config: {meta: {unit: mEq/L}}}
      - {name: chloride_max, description: Highest chloride., config: {meta: {unit: mEq/L}}}
      - {name: calcium_min, description: Lowest ionised calcium., config: {meta: {unit: mmol/L}}}
      - {name: calcium_max, description: Highest ionised calcium., config: {meta: {unit: mmol/L}}}
      - {name: glucose_min, description: Lowest glucose., config: {meta: {unit: mg/dL}}}
      - {name: glucose_max, description: Highest glucose., config: {meta: {unit: mg/dL}}}
      - {name: potassium_min, description: Lowest potassium., config: {meta: {unit: mEq/L}}}
      - {name: potassium_max, description: Highest potassium., config: {meta: {unit: mEq/L}}}
      - {name: sodium_min, description: Lowest sodium., config: {meta: {unit: mEq/L}}}
      - {name: sodium_max, description: Highest sodium., config: {meta: {unit: mEq/L}}}
