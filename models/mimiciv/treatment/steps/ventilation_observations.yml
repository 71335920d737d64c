models:
  - name: ventilation_observations
    description: >
      The class of respiratory support at each charting time, with the device, mode or procedure that shows it. Where several
      classes are shown, the seed ventilation_evidence gives their priority.
    config:
      meta:
        grain: ICU stay and time with evidence of respiratory support
        options: [alternate_items, noninvasive_mask_position, ventilation_ranking]
        key: [stay_id, charttime]
        row_count:
          at_most: >
            (select stay_id, charttime from @ventilator_setting union select stay_id, charttime from @oxygen_delivery
            union select stay_id, starttime from @stg_procedureevents) as times
          at_least: >
            (
              select distinct stay_id, charttime from @ventilator_setting
              where ventilator_mode in (select value from @ventilation_evidence where field = 'ventilator_mode')
              and stay_id not in (select stay_id from @stg_procedureevents where stay_id is not null)
            ) as times
        must:
          the observation has a class: ventilation_status is not null
        stated:
          between_hours: after_tube < before_tube + interval '<n>' hour
    data_tests: [checks]
