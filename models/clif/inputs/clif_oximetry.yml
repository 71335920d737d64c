models:
  - name: clif_oximetry
    description: Each valid SpO2 and FiO2 of a stay, under `respiration_without_gas=spo2_ratio`.
    config:
      meta:
        grain: reading
        options: [respiration_without_gas]
        key: []
        no_key: A quantity can be charted twice at one time.
        row_count:
          equals: "@clif_oxygenation_readings where measure in ('spo2', 'fio2') and $respiration_without_gas = 'spo2_ratio'"
    data_tests: [checks]
