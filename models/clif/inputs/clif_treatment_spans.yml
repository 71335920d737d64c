models:
  - name: clif_treatment_spans
    description: The local dates on which each vasoactive drug ran, and those of invasive ventilation, in or outside the ICU.
    config:
      meta:
        grain: hospitalization, treatment and span of dates
        options: [clif_timezone]
        key: [hadm_id, treatment, first_day, last_day]
        row_count:
          at_most: >-
            (select hadm_id from @clif_infusion_rates union all select hospitalization_id from
            @stg_clif_respiratory_support) as charted
    data_tests: [checks]
