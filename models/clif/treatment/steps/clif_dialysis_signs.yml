models:
  - name: clif_dialysis_signs
    description: >-
      Each time at which dialysis of either kind was charted, whether it `is_continuous`, and the stay that it belongs
      to, if there is one.
    config:
      meta:
        grain: hospitalization and time
        key: [hadm_id, charttime]
    data_tests: [checks]
