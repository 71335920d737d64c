models:
  - name: sofa_infusions
    description: >-
      Each period in which epinephrine, norepinephrine, dopamine or dobutamine was given at one rate. Rows of a drug
      may overlap, and the highest counts. A drug that is only noted at some time has a row of no length and no rate.
      Rows of other drugs earn no points.
    config:
      meta:
        grain: infusion at one rate
        options: [overlapping_infusions]
        key: []
        no_key: Two orders of a drug can start at one time.
        row_count:
          at_least: "@norepinephrine where vaso_rate is not null"
        must:
          there is a rate, or else a lower limit: (vaso_rate is null) = (dose_above is not null)
    data_tests: [checks]
    columns:
      - {name: stay_id, description: The ICU stay.}
      - {name: drug, description: "The drug's name, in lower case."}
      - {name: starttime, description: When this rate started.}
      - {name: endtime, description: When it ended.}
      - {name: vaso_rate, description: "The rate as charted, or NULL if it is unknown.", config: {meta: {unit: mcg/kg/min}}}
      - name: dose_above
        description: What an unknown rate is known to exceed, which may be 0. NULL beside a known rate.
        config: {meta: {unit: mcg/kg/min}}
