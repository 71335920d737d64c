models:
  - name: eicu_ventilation
    description: >-
      Episodes of respiratory support in MIMIC-IV's six classes, inferred from care plans, oxygen devices, ventilator
      settings, the treatment list and airways. Evidence holds until the next, or until discharge, if that is less
      than 14 hours away. A care plan holds until it is contradicted. A recorded removal of the tube, or a
      ventilator turned off, ends ventilation. A treatment that is only copied from the note before does not restart
      what a care plan has ended. Settings take the class of the ventilation last stated; an FiO2, or a
      tracheostomy as the airway, shows none. Episodes can start before admission, but end by discharge.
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
        known_rows: {demo: {corrected: 2476, m4bench: 2476, mimic-code: 2474}}
        methods: >-
          Episodes of respiratory support, inferred from care plans, oxygen devices, ventilator settings, the treatment
          list and airways. A care plan held until it was contradicted, as by a recorded extubation.
          Other evidence held until the next, or until
          discharge, if that was less than {ventilation.gap_hours} hours away. {ventilation_gap_count}.
        citations:
          - Johnson et al., J Am Med Inform Assoc 2018;25:32 (mimic-code)
          - Pollard et al., Sci Data 2018;5:180178 (eICU)
        limits:
          - >-
            These are times of documentation, so do not use them for exact durations or ventilator-free days.
          - >-
            Where no extubation or other support is recorded, a care plan that nobody updated keeps a patient
            ventilated.
          - >-
            A treatment that was copied into a later note can start a false episode, unless a care plan has ended the
            ventilation.
          - >-
            With no device or plan before it, a set tidal volume, plateau pressure or running ventilator counts as
            invasive, though it may be a mask's.
          - >-
            Devices are free text and an unlisted wording is missed, so time without an episode is not known to be free
            of support.
    data_tests: [checks]
    columns:
      - {name: patientunitstayid, description: '{{ doc("patientunitstayid") }}'}
      - {name: startoffset, description: "The episode's first evidence, from unit admission.", config: {meta: {unit: min}}}
      - {name: endoffset, description: "The next evidence or discharge if the episode holds until then, or else its own last evidence.", config: {meta: {unit: min}}}
      - {name: ventilation_status, description: "Tracheostomy (a collar or mask), InvasiveVent (also through one), NonInvasiveVent, HFNC, SupplementalOxygen, or the text None."}
