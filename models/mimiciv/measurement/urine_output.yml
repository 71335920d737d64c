models:
  - name: urine_output
    description: >-
      The urine charted at one time by all routes. What comes back from bladder irrigation counts less the irrigant put
      in.
    config:
      tags: [mimic_code]
      meta:
        grain: ICU stay and urine charting time
        options: [implausible_values, negative_urine]
        key: [stay_id, charttime]
        row_count:
          one_row_per: >-
            (select distinct stay_id, charttime from @judged_urine where rejection is null or (volume < 0 and
            $negative_urine = 'kept') or (coalesce(volume, 0) >= 0 and $implausible_values = 'believed')) as times
        known_rows: {demo: {corrected: 7316, m4bench: 7317, mimic-code: 7317}}
        methods: The urine output by all routes at each charting time. {negative_urine}.
        citations:
          - mimic-code (MIT Laboratory for Computational Physiology), concept urine_output
        limits:
          - >-
            A return from irrigation counts less the irrigant since the return before, at most 24 hours back, and never
            below 0. Irrigant that comes back later, or is charted as urine, passes for urine.
          - Volumes have no upper limit.
    data_tests: [guarantees, expectations]
    columns:
      - {name: stay_id, description: '{{ doc("stay_id") }}'}
      - {name: charttime, description: '{{ doc("charttime") }}'}
      - {name: urineoutput, description: '{{ doc("net_urine") }}', config: {meta: {unit: mL}}}
