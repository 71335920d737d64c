seeds:
  - name: clif_lab_units
    description: How sites write each `source_unit` of the seed `variables`, in lower case and without spaces.
