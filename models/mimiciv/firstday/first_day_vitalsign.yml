models:
  - name: first_day_vitalsign
    description: >-
      The lowest, highest and mean vital signs, from 6 hours before ICU entry to 24 hours after it. Both ends are
      included.
    config:
      tags: [mimic_code]
      meta:
        grain: ICU stay
        key: [stay_id]
        row_count:
          one_row_per: "@stg_icustays"
        known_rows: {demo: 140, v2.2: 73181, v3.1: 94458}
        citations:
          - Johnson et al., J Am Med Inform Assoc 2018;25:32 (mimic-code)
        limits:
          - A mean gives each charting time the same weight, so closely watched periods count for more.
    data_tests: [checks]
    columns:
      - {name: subject_id, description: '{{ doc("subject_id") }}'}
      - {name: stay_id, description: '{{ doc("stay_id") }}'}
      - {name: heart_rate_min, description: Lowest heart rate., config: {meta: {unit: /min}}}
      - {name: heart_rate_max, description: Highest heart rate., config: {meta: {unit: /min}}}
      - {name: heart_rate_mean, description: Mean heart rate., config: {meta: {unit: /min}}}
      - {name: sbp_min, description: Lowest systolic pressure., config: {meta: {unit: mmHg}}}
      - {name: sbp_max, description: Highest systolic pressure., config: {meta: {unit: mmHg}}}
      - {name: sbp_mean, description: Mean systolic pressure., config: {meta: {unit: mmHg}}}
      - {name: dbp_min, description: Lowest diastolic pressure., config: {meta: {unit: mmHg}}}
      - {name: dbp_max, description: Highest diastolic pressure., config: {meta: {unit: mmHg}}}
      - {name: dbp_mean, description: Mean diastolic pressure., config: {meta: {unit: mmHg}}}
      - {name: mbp_min, description: Lowest mean arterial pressure., config: {meta: {unit: mmHg}}}
      - {name: mbp_max, description: Highest mean arterial pressure., config: {meta: {unit: mmHg}}}
      - {name: mbp_mean, description: Mean mean arterial pressure., config: {meta: {unit: mmHg}}}
      - {name: resp_rate_min, description: Lowest respiratory rate., config: {meta: {unit: /min}}}
      - {name: resp_rate_max, description: Highest respiratory rate., config: {meta: {unit: /min}}}
      - {name: resp_rate_mean, description: Mean respiratory rate., config: {meta: {unit: /min}}}
      - {name: temperature_min, description: Lowest temperature., config: {meta: {unit: °C}}}
      - {name: temperature_max, description: Highest temperature., config: {meta: {unit: °C}}}
      - {name: temperature_mean, description: Mean temperature., config: {meta: {unit: °C}}}
      - {name: spo2_min, description: Lowest oxygen saturation by pulse oximetry., config: {meta: {unit: "%"}}}
      - {name: spo2_max, description: Highest oxygen saturation by pulse oximetry., config: {meta: {unit: "%"}}}
      - {name: spo2_mean, description: Mean oxygen saturation by pulse oximetry., config: {meta: {unit: "%"}}}
      - {name: glucose_min, description: Lowest charted glucose., config: {meta: {unit: mg/dL}}}
      - {name: glucose_max, description: Highest charted glucose., config: {meta: {unit: mg/dL}}}
      - {name: glucose_mean, description: Mean charted glucose., config: {meta: {unit: mg/dL}}}
