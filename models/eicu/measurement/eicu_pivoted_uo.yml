models:
  - name: eicu_pivoted_uo
    description: Urine output at each charting time.
    config:
      alias: pivoted_uo
      tags: [eicu_code]
      meta:
        grain: unit stay and charting time
        options: [alternate_items, implausible_values, negative_urine]
        key: [patientunitstayid, chartoffset]
        row_count:
          at_most: (select distinct patientunitstayid, chartoffset from @eicu_urine_entries) as times
          at_least: >-
            (select distinct stay_id, charttime from @eicu_common_judged_urine where rejection is null and
            $alternate_items = 'read') as times
        must:
          a row has a volume: urineoutput is not null
        known_rows: {demo: {corrected: 39876, m4bench: 38791, mimic-code: 38791}}
        citations:
          - Pollard et al., Sci Data 2018;5:180178
          - eicu-code, for the definition
        peer_limits:
          - Under `mimic-code` and `m4bench` entries for incontinence and unmeasured urine are summed as if they were volumes.
    data_tests: [checks]
    columns:
      - {name: patientunitstayid, description: '{{ doc("patientunitstayid") }}'}
      - {name: chartoffset, description: '{{ doc("chartoffset") }}', config: {meta: {unit: min}}}
      - {name: outputtotal, description: "The largest total of all outputs, urine or not, charted with these entries.", config: {meta: {unit: mL}}}
      - {name: urineoutput, description: "The sum of the urine entries, without counts of voids and what is rejected.", config: {meta: {unit: mL}}}
