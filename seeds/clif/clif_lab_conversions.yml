seeds:
  - name: clif_lab_conversions
    description: >-
      The other units in which a laboratory result is read, and how many of each make one of CLIF's own unit: 88.4 µmol/L
      of creatinine are 1 mg/dL. Urea nitrogen in mmol/L is taken as urea.
    config:
      column_types: {per_clif_unit: double precision}
