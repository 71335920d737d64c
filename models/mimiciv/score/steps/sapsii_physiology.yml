models:
  - name: sapsii_physiology
    description: The extremes and the urine total that SAPS II scores, over the 24 hours after ICU entry.
    config:
      meta:
        grain: ICU stay
        options: [other_stays, part_day_urine]
        key: [stay_id]
        stated:
          mask_fragments: contains_any('devices.value', [<list>])
          mask_hours_before: min(devices.charttime) - interval '<n>' hour
          mask_hours_after: max(devices.charttime) + interval '<n>' hour
          gcs_range: gcs_min between <n> and <n>
        row_count:
          one_row_per: "@stg_icustays"
        must:
          the lowest value is not above the highest: >-
            heart_rate_min <= heart_rate_max and sbp_min <= sbp_max and wbc_min <= wbc_max
            and potassium_min <= potassium_max and sodium_min <= sodium_max
    data_tests: [checks]
