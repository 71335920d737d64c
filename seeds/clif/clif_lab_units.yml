seeds:
  - name: clif_lab_units
    description: How sites write each unit of a laboratory result, in lower case and without spaces. `none` states no unit.
