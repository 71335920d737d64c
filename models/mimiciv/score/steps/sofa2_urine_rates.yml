models:
  - name: sofa2_urine_rates
    description: The urine rates of SOFA-2 at each charting time, and when the period of the 6-hour rate began.
    config:
      meta:
        grain: ICU stay and time of urine
        key: [stay_id, charttime]
        stated:
          longest_gap: over in_order + interval '<n>' hour then 1
          urine_windows: >-
            <name> as (partition by stay_id, spell order by clock range between unbounded preceding and interval '<n>'
            hour preceding)
    data_tests: [checks]
