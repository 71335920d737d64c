models:
  - name: apache_ii_physiology
    description: The extremes of each quantity that APACHE II scores.
    config:
      meta:
        grain: ICU stay and extreme, lowest or highest
        options: [apache_lookback_hours]
        key: []
        no_key: A stay's two rows are alike where its lowest and highest values are.
        stated:
          gradient_from_fio2: '>= <n> as is_high_fio2'
        row_count:
          equals: "(select stay_id from @first_days union all select stay_id from @first_days) as twice"
    data_tests: [checks]
