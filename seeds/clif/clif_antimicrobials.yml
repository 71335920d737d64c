seeds:
  - name: clif_antimicrobials
    description: >-
      The `kind` of each antimicrobial that the seed `drug_names` lacks, or that is no systemic antibiotic. A `pattern` is
      a regular expression, searched in `med_category`. Most are stems of international names, so that a new drug is known.
