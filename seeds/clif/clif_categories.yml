seeds:
  - name: clif_categories
    description: >-
      The known values of CLIF's categories, as staging spells them, whether or not a concept uses them. Any other is counted
      in `clif.rejected_measurements`. The list of `med_category` is that of infusions.
