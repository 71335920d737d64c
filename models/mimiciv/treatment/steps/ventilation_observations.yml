models:
  - name: ventilation_observations
    description: >
      The class of respiratory support at each charting time, with the device or mode that shows it. Where several
      classes are shown, the seed ventilation_evidence gives their priority.
    config:
      meta:
        grain: ICU stay and time with evidence of respiratory support
        options: [noninvasive_mask_position, ventilation_ranking]
        key: [stay_id, charttime]
        row_count:
          at_most: >
            (select stay_id, charttime from @ventilator_setting union select stay_id, charttime from @oxygen_delivery) as times
          at_least: >
            (
              select distinct stay_id, charttime from @ventilator_setting
              where ventilator_mode in (select value from @ventilation_evidence where field = 'ventilator_mode')
            ) as times
        must:
          the observation has a class: ventilation_status is not null
    data_tests: [guarantees]
