models:
  - name: eicu_apache_groups
    description: Each stay's APACHE IV admission diagnosis, sorted into one of 21 broad groups.
    config:
      alias: apache_groups
      tags: [eicu_code]
      meta:
        grain: unit stay
        key: [patientunitstayid]
        options: [unknown_values]
        row_count:
          one_row_per: "@stg_eicu_patient"
        must:
          every diagnosis has a group: apachedxgroup is not null or apacheadmissiondx is null
        known_rows: {demo: 2520, v2.0: 200859}
        citations:
          - Zimmerman et al., Crit Care Med 2006;34:1297
          - Pollard et al., Sci Data 2018;5:180178
          - eicu-code, for the definition
        limits:
          - >-
            Some groups are wider than their names: `CardiacArrest` has rhythm disturbances, `CVA` uncontrolled
            hypertension, and `GIBleed` perforation.
        peer_limits:
          - >-
            Under `mimic-code` and `m4bench`, a stay without a diagnosis is in the group `Other`.
    data_tests: [checks]
    columns:
      - {name: patientunitstayid, description: '{{ doc("patientunitstayid") }}'}
      - {name: uniquepid, description: '{{ doc("uniquepid") }}'}
      - {name: patienthealthsystemstayid, description: '{{ doc("patienthealthsystemstayid") }}'}
      - {name: apachedxgroup, description: "The group: `Other` if the diagnosis is not listed, and NULL without one."}
      - {name: apacheadmissiondx, description: '{{ doc("apacheadmissiondx") }}'}
