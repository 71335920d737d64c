models:
  - name: eicu_pivoted_med
    description: >-
      The times of medication orders, with flags for vasoactive drugs and anticoagulants. Orders that were cancelled,
      lack a dosage or a start, or stop before they start are left out. Orders for any drug make rows, so most rows have
      no flag set.
    config:
      alias: pivoted_med
      tags: [eicu_code]
      meta:
        grain: unit stay and order, start and stop time
        options: [drug_lists, reversed_intervals]
        key: [patientunitstayid, chartoffset, drugorderoffset, drugstopoffset]
        nullable_key: [drugorderoffset, drugstopoffset]
        row_count:
          equals: >-
            (select distinct patientunitstayid, drugstartoffset, nullif(drugorderoffset, 0) as ordered,
            nullif(drugstopoffset, 0) as stopped from @stg_eicu_medication where dosage is not null and
            drugordercancelled = 'No' and drugstartoffset <> 0 and ($reversed_intervals = 'kept' or
            coalesce(nullif(drugstopoffset, 0) >= drugstartoffset, true))) as times
        must:
          the flags are never missing: >-
            norepinephrine + epinephrine + dopamine + dobutamine + phenylephrine + vasopressin + milrinone + heparin +
            warfarin is not null
        known_rows: {demo: {corrected: 47467, m4bench: 50415, mimic-code: 50415}}
        methods: >-
          The times of medication orders, marking vasoactive drugs and anticoagulants. Orders that were cancelled, or
          lacked a dosage or a start, were left out.
        citations:
          - Pollard et al., Sci Data 2018;5:180178
          - eicu-code, for the definition
        limits:
          - An order does not show that a dose was given.
        peer_limits:
          - >-
            Under `mimic-code` and `m4bench`, dopamine and the names Neo-Synephrine and Primacor are missed in an order
            without a drug code.
    data_tests: [checks]
    columns:
      - {name: patientunitstayid, description: '{{ doc("patientunitstayid") }}'}
      - {name: drugorderoffset, description: "When the order was placed, from unit admission; NULL if unknown.", config: {meta: {unit: min}}}
      - {name: chartoffset, description: "When the drug was to start, from unit admission.", config: {meta: {unit: min}}}
      - {name: drugstopoffset, description: "When it was to stop, from unit admission; NULL if unknown.", config: {meta: {unit: min}}}
      - {name: norepinephrine, description: "1 if an order is for norepinephrine, otherwise 0."}
      - {name: epinephrine, description: "1 if an order is for epinephrine, otherwise 0."}
      - {name: dopamine, description: "1 if an order is for dopamine, otherwise 0."}
      - {name: dobutamine, description: "1 if an order is for dobutamine, otherwise 0."}
      - {name: phenylephrine, description: "1 if an order is for phenylephrine, otherwise 0."}
      - {name: vasopressin, description: "1 if an order is for vasopressin, otherwise 0."}
      - {name: milrinone, description: "1 if an order is for milrinone, otherwise 0."}
      - {name: heparin, description: "1 if an order is for heparin, otherwise 0."}
      - {name: warfarin, description: "1 if an order is for warfarin, otherwise 0."}
