models:
  - name: treatment_spans
    description: The dates at the hospital on which each infused drug ran, and those of invasive ventilation.
    config:
      meta:
        grain: admission, treatment and span of dates
        key: [hadm_id, treatment, first_day, last_day]
        row_count:
          at_most: (select stay_id from @infusion_rows union all select stay_id from @ventilation_intervals) as treatments
    data_tests: [checks]
    columns:
      - {name: hadm_id, description: The hospital admission.}
      - {name: treatment, description: "A drug as `infusion_rows` names it, or `ventilation`."}
      - {name: first_day, description: "The first date. As `day_of` numbers it."}
      - {name: last_day, description: "The last date, included."}
