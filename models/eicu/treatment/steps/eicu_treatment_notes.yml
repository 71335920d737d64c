models:
  - name: eicu_treatment_notes
    description: Whether the removal of a tube, or the ventilation, that a note of the treatment list may name is only a copy.
    config:
      meta:
        grain: unit stay and time of a note
        key: [patientunitstayid, chartoffset]
        row_count:
          equals: >-
            (select distinct patientunitstayid, treatmentoffset from @stg_eicu_treatment where treatmentoffset is not null
            and patientunitstayid is not null) as notes
    data_tests: [checks]
