seeds:
  - name: clif_synonyms
    description: The categories that CLIF 2.1 and 3.0 name differently, beyond letter case and spaces, and other words for a death or a sex.
