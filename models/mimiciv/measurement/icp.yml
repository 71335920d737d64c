models:
  - name: icp
    description: >-
      Intracranial pressure. Of several valid readings at one time, from either of two monitors, the highest is kept. A
      time with no valid reading keeps its row, with a NULL pressure.
    config:
      tags: [mimic_code]
      meta:
        grain: ICU stay and charting time
        options: [true_zeros]
        key: [stay_id, charttime]
        row_count:
          one_row_per: >
            (
              select distinct stay_id, charttime from @stg_chartevents
              where itemid in (select itemid from @chart_items where concept = 'icp')
            ) as times
        must:
          the pressure is in range: (icp > 0 or ($true_zeros = 'kept' and icp >= -10)) and icp < 100
        known_rows: {demo: 303}
        methods: >-
          Intracranial pressure. Of several valid readings at one time, from either of two monitors, the highest is
          kept.
        citations:
          - mimic-code (MIT Laboratory for Computational Physiology), concept icp
        peer_limits:
          - >-
            Under `mimic-code` and `m4bench`, pressures of zero and below are discarded, although they can be real with
            a drain.
    data_tests: [checks]
    columns:
      - {name: subject_id, description: '{{ doc("subject_id") }}'}
      - {name: stay_id, description: '{{ doc("stay_id") }}'}
      - {name: charttime, description: '{{ doc("charttime") }}'}
      - {name: icp, description: "The highest reading from -10 (by default) to below 100, or NULL.", config: {meta: {unit: mmHg}}}
