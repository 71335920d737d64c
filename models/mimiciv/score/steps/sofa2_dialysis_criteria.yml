models:
  - name: sofa2_dialysis_criteria
    description: The days of SOFA-2 on which the criteria for dialysis all hold at one time.
    config:
      meta:
        grain: ICU stay and day that meets the criteria
        options: [alternate_items, implausible_values, results_as_text, sofa2_dialysis_criteria]
        key: [stay_id, icu_day]
        row_count:
          at_most: "@icu_days"
        stated:
          contradiction_hours: range between interval '<n>' hour preceding and interval
          contradiction: as_compared('reading - lowest_nearby') > <n> then
          creatinine_hours: last_day as (partition by stay_id order by charttime range between interval '<n>' hour
          result_hours: partition by stay_id, icu_day order by charttime range between interval '<n>' hour
          urine_hours: charttime + interval '<n>' hour) as holds_until
          derangement: >-
            as_compared('potassium') >= <n> or ( as_compared('ph') <= <n> and as_compared('bicarbonate') <= <n>)
          little_urine: where urine_6h < <n>
          creatinine: as_compared('deranged.creatinine') > <n>
    data_tests: [checks]
