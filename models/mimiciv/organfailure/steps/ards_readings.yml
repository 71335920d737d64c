models:
  - name: ards_readings
    description: The ratios of oxygenation on respiratory support, with the PEEP and flow of their time.
    config:
      meta:
        grain: ICU stay and time
        key: [stay_id, charttime]
        must:
          it has a ratio: coalesce(pf_ratio, sf_ratio) is not null
        stated:
          fio2_hours: latest_within('fio2', hours=<n>)
          peep_hours: latest_within('peep', hours=<n>)
          flow_hours: latest_within('o2_flow', hours=<n>)
          highest_spo2: as_compared('carried.spo2') <= <n>
    data_tests: [checks]
