seeds:
  - name: clif_respiratory_ranges
    description: >-
      The columns of clif_respiratory_support for which the bedside concepts have other valid ranges than the seed
      `variables`.
