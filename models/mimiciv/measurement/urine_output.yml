models:
  - name: urine_output
    description: >-
      The urine charted at one time by all routes, with the totals from theatre and recovery that were passed during the
      stay. What comes back from bladder irrigation counts less the irrigant put in. Negative entries are rejected, and
      so is more than 20 L in an entry or a day.
    config:
      tags: [mimic_code]
      meta:
        grain: ICU stay and urine charting time
        options: [implausible_values, negative_urine]
        key: [stay_id, charttime]
        row_count:
          one_row_per: >-
            (select distinct stay_id, counts_at as charttime from @judged_urine where rejection is null or
            (volume < 0 and $negative_urine = 'kept') or (coalesce(volume, 0) >= 0 and $implausible_values = 'believed')) as times
        known_rows: {demo: {corrected: 7321, m4bench: 7317, mimic-code: 7317}}
        methods: The urine output by all routes at each charting time. {negative_urine}. {implausible_values}.
        citations:
          - mimic-code (MIT Laboratory for Computational Physiology), concept urine_output
        limits:
          - >-
            Irrigant that is charted as urine passes for it, up to 20 L a day. So does any that comes back more than 24
            hours after it went in.
          - >-
            A theatre total counts after 3 hours in the ICU and a pause in urine, so a late entry from before the stay
            can count too.
    data_tests: [checks]
    columns:
      - {name: stay_id, description: '{{ doc("stay_id") }}'}
      - {name: charttime, description: '{{ doc("charttime") }}'}
      - {name: urineoutput, description: '{{ doc("net_urine") }}', config: {meta: {unit: mL}}}
