models:
  - name: ventilation
    description: >
      Episodes of respiratory support in six classes. An episode is a run of at least two observations of one class,
      each less than 14 hours after the one before. It lasts until the next observation of any class, if that is as
      near.
    config:
      tags: [mimic_code]
      meta:
        grain: episode of respiratory support
        key: [stay_id, starttime]
        skill: ventilation-classification
        options: [ventilation_gap_count]
        row_count:
          # An episode takes two observations.
          at_most: >
            (select row_number() over (partition by stay_id order by charttime) as nth from @ventilation_observations) as numbered
            where mod(nth, 2) = 0
        intervals: {within: [stay_id]}
        must:
          the episode has an end and a class: endtime is not null and ventilation_status is not null
        stated:
          gap_hours: < <n> as reaches_next
        known_rows: {demo: {corrected: 367, m4bench: 208, mimic-code: 209}, v3.1: {m4bench: 144812}}
        methods: >-
          Episodes of respiratory support, classed from charted devices and ventilator modes as invasive ventilation,
          non-invasive ventilation, tracheostomy, high-flow oxygen, other supplemental oxygen or none. An episode was a
          run of at least two observations of one class, each less than {ventilation.gap_hours} hours after the previous
          one. {ventilation_gap_count}. {ventilation_ranking}.
        citations:
          - Ferreyro et al., JAMA 2020, doi:10.1001/jama.2020.9524 (the non-invasive classes)
          - mimic-code (MIT Laboratory for Computational Physiology), concept ventilation
        limits:
          - An unlisted mode or device, such as SPONT or T-piece, counts as nothing.
          - A lone observation makes no episode but still interrupts one. Classes that alternate can erase a whole
            period of support.
          - Intubation and extubation procedures are not read, and silences of under 14 hours are bridged.
          - Under m4bench, a BiPAP or CPAP mask counts only as the first device.
    data_tests: [guarantees, expectations]
    columns:
      - {name: stay_id, description: '{{ doc("stay_id") }}'}
      - {name: starttime, description: "The episode's first observation."}
      - {name: endtime, description: "The next observation after the episode if that is near enough, or else its own last."}
      - {name: ventilation_status, description: "Tracheostomy, InvasiveVent, NonInvasiveVent, HFNC, SupplementalOxygen, or the text None."}
