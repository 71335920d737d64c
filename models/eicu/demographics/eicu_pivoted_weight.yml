models:
  - name: eicu_pivoted_weight
    description: >-
      The admission weight, and every other weight recorded before minute 1440 of the stay, if it is from 20 to 400 kg.
    config:
      alias: pivoted_weight
      tags: [eicu_code]
      meta:
        grain: recorded weight
        options: [implausible_values]
        key: []
        no_key: The sources repeat weights, and the repeats are kept.
        row_count:
          at_most: >-
            @eicu_weights
          at_least: >-
            @eicu_weights where source_table = 'patient' and ($implausible_values = 'believed' or weight between 20 and
            400)
        must:
          a row has a weight: weight is not null
          the type is known: weight_type in ('admit', 'daily')
        known_rows: {demo: 5458}
        methods: >-
          The admission weight, and the other weights recorded up to the end of the first day. {implausible_values}.
        citations:
          - Pollard et al., Sci Data 2018;5:180178
          - eicu-code, for the definition
        limits:
          - >-
            Weights in the wrong unit are common, and stay here if they are possible. The rates of urine and drugs leave
            out those that others contradict.
          - The weight from `patient` is timed at hospital admission, whenever it was taken.
          - Repeats stay, so a mean favours the source that repeats most.
    data_tests: [checks]
    columns:
      - {name: patientunitstayid, description: '{{ doc("patientunitstayid") }}'}
      - {name: chartoffset, description: '{{ doc("chartoffset") }}', config: {meta: {unit: min}}}
      - {name: source_table, description: "`patient`, `nursecharting`, `intakeoutput` or `infusiondrug`."}
      - {name: weight_type, description: "`admit` or `daily`."}
      - {name: weight, description: Body weight., config: {meta: {unit: kg}}}
