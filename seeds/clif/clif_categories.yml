seeds:
  - name: clif_categories
    description: >-
      The values that CLIF 2.1 and 3.0 permit, and a few that sites use, as staging spells them. Any other is counted
      in `clif.rejected_measurements`. The list of `med_category` is that of infusions.
