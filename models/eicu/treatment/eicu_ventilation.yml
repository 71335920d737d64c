models:
  - name: eicu_ventilation
    description: >-
      Episodes of respiratory support in MIMIC-IV's six classes, inferred from care plans, oxygen devices, ventilator
      settings, the treatment list and airways. Evidence holds until the next, or until discharge, if that is less
      than 14 hours away. A care plan holds until it is contradicted.
    config:
      alias: ventilation
      meta:
        grain: episode of respiratory support
        key: [patientunitstayid, startoffset]
        options: [ventilation_gap_count]
        intervals: {within: [patientunitstayid], start: startoffset, end: endoffset}
        row_count:
          at_most: "@eicu_ventilation_observations where ventilation_status <> 'Unventilated'"
        must:
          the episode has an end: endoffset is not null
          the class is one of six: >-
            ventilation_status in ('Tracheostomy', 'InvasiveVent', 'NonInvasiveVent', 'HFNC', 'SupplementalOxygen',
            'None')
        known_rows: {demo: {m4bench: 2419, mimic-code: 2418}}
        methods: >-
          Episodes of respiratory support, inferred from care plans, oxygen devices, ventilator settings, the treatment
          list and airways. A care plan held until it was contradicted. Other evidence held until the next, or until
          discharge, if that was less than {ventilation.gap_hours} hours away. {ventilation_gap_count}.
        citations:
          - Johnson et al., J Am Med Inform Assoc 2018;25:32 (mimic-code)
          - Pollard et al., Sci Data 2018;5:180178 (eICU)
        limits:
          - >-
            eICU does not record when ventilation starts or ends. These are times of documentation, so do not use them
            for exact durations or ventilator-free days.
          - >-
            A care plan that nobody updated keeps a patient ventilated until discharge, and a treatment copied into a
            later note can start a false episode.
          - >-
            Ventilator settings take the class of the ventilation last stated. With none, a set tidal volume or
            plateau pressure counts as invasive, and other settings count as nothing. FiO2 shows nothing.
          - >-
            A tracheostomy as the airway does not show ventilation. Tracheostomy means a collar or mask; ventilation
            through one is InvasiveVent under every set.
          - >-
            A single observation can make an episode, unlike on MIMIC-IV. Episodes can start before admission, but end
            by discharge.
          - >-
            Devices are free text. Wordings that the seed eicu_ventilation_evidence lacks are missed, and time without
            an episode is not known to be free of support.
    data_tests: [guarantees, expectations]
    columns:
      - {name: patientunitstayid, description: '{{ doc("patientunitstayid") }}'}
      - {name: startoffset, description: "The episode's first evidence, from unit admission.", config: {meta: {unit: min}}}
      - {name: endoffset, description: "The next evidence or discharge if the episode holds until then, or else its own last evidence.", config: {meta: {unit: min}}}
      - {name: ventilation_status, description: "Tracheostomy, InvasiveVent, NonInvasiveVent, HFNC, SupplementalOxygen, or the text None."}
