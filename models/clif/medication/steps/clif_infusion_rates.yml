models:
  - name: clif_infusion_rates
    description: >-
      Each time that an order of a continuous drug is charted, anywhere in the hospital, with whether it then runs,
      at what dose and until when. `held_to` is the end as it would seem without hindsight. A row from discharge on
      has no length.
    config:
      meta:
        grain: order and time
        options: [clif_rate_hours, clif_unstopped_hours]
        key: [hadm_id, drug, order_number, starttime]
        row_count:
          equals: (select distinct hadm_id, drug, order_number, charttime from @clif_infusion_doses) as times
        must:
          it runs forward: starttime <= endtime and endtime <= held_to
          a stopped drug has no dose: is_running or dose is null
    data_tests: [checks]
