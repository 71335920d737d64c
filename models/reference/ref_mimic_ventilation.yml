models:
  - name: ref_mimic_ventilation
    description: >-
      M4Bench's reference for episodes of respiratory support, numbered within each stay.
    config:
      alias: mimic_ventilation
      meta:
        grain: episode of respiratory support
        key: [stay_id, ventilation_seq]
        skill: ventilation-classification
        row_count:
          equals: "@m4bench_ventilation"
        sequence: {column: ventilation_seq, within: [stay_id], from: 1}
        intervals: {within: [stay_id]}
        known_rows: {demo: {m4bench: 208, mimic-code: 209}, v3.1: {m4bench: 144812}}
        contract:
          family: ventilation
          scored: [ventilation_status]
          also_scored_as_run: [starttime, endtime]
          text: [ventilation_status]
          timestamps: [starttime, endtime]
          tasks:
            mimic-ventilation: {coverage: 0.95, match: 0.95, withheld: [ventilation]}
            mimic-ventilation-raw: {coverage: 0.90, match: 0.85, withheld: all}
        methods: >-
          Episodes of respiratory support, classed from charted devices and ventilator modes as invasive ventilation,
          non-invasive ventilation, tracheostomy, high-flow oxygen, other supplemental oxygen or none. An episode was a
          run of at least two observations of one class, each less than {ventilation.gap_hours} hours after the previous
          one. {ventilation_gap_count}. {ventilation_ranking}.
        citations:
          - Ferreyro et al., JAMA 2020, doi:10.1001/jama.2020.9524 (the non-invasive classes)
          - M4Bench, for the definition of the reference
        limits:
          - The key is a position, so one surplus early episode misaligns all the later ones of its stay.
          - A tracheostomy outranks a ventilator mode, and a listed mode outranks a mask.
    data_tests: [checks]
    columns:
      - {name: stay_id, description: '{{ doc("stay_id") }}'}
      - {name: ventilation_seq, description: "The episode's number within its stay, from 1, by start time."}
      - {name: starttime, description: "The episode's first observation."}
      - {name: endtime, description: "The next observation after the episode if that is near enough, or else its own last."}
      - {name: ventilation_status, description: "Tracheostomy, InvasiveVent, NonInvasiveVent, HFNC, SupplementalOxygen, or the text None."}
