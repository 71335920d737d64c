models:
  - name: derived_readings
    description: Absolute cell counts where none was reported, signs of respiratory support, and PaO2/FiO2.
    config:
      meta:
        grain: reading and ICU stay
        key: []
        no_key: Repeats of a result each give a row, as in the input `study_readings`.
    data_tests: [checks]
