models:
  - name: news2_observations
    description: What NEWS2 reads at each time. A column is NULL without a value of that time.
    config:
      meta:
        grain: ICU stay and time
        key: [stay_id, charttime]
        row_count:
          at_least: "@vitalsign where charttime is not null"
        must:
          the flags are 0 or 1: oxygen in (0, 1) and consciousness in (0, 1)
        stated:
          alert: when total = <n> or (is_untestable and eyes = <n> and motor = <n>)
          air: trim(value) = <text> then 0
    data_tests: [checks]
    columns:
      - {name: stay_id, description: The ICU stay.}
      - {name: charttime, description: When it was charted.}
      - {name: resp_rate, description: The respiratory rate., config: {meta: {unit: "/min"}}}
      - {name: spo2, description: The saturation by pulse oximetry., config: {meta: {unit: "%"}}}
      - {name: oxygen, description: "1 for a device that gives oxygen, and 0 for air. The flow and FiO2 are in `oxygenation_readings`."}
      - {name: sbp, description: The systolic pressure., config: {meta: {unit: mmHg}}}
      - {name: heart_rate, description: The pulse., config: {meta: {unit: "/min"}}}
      - {name: consciousness, description: "1 if alert, else 0."}
      - {name: temperature, description: The temperature., config: {meta: {unit: "°C"}}}
